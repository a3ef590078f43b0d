// What a review says is checked against the rules, and against all else that the same review says.
#include "bench/planted.hpp"
#include "brough/coach/review.hpp"
#include "brough/core/hash.hpp"
#include "brough/view/dungeon/coach_words.hpp"
#include "brough/view/dungeon/review_view.hpp"
#include "support/catch.hpp"

#include <map>
#include <regex>

using namespace brough;
using namespace brough::dungeon;

namespace {

using FindingKind = coach::Finding::Kind;

/// Counts the percentage of some plays of a move, under luck that the coach never saw, that pass a test.
int percentage_of_plays(const Position& position, Action action,
                        const std::function<bool(const Game&)>& test) {
    int passed = 0;
    for (Seed luck = 0; luck < 100; ++luck) {
        Game game{position, luck};
        game.play(action);
        passed += test(game) ? 1 : 0;
    }
    return passed;
}

/// What some motifs claim about the turn itself, stated without the coach's own tests.
std::function<bool(const Game&)> claim_of(const coach::Difference& difference, const Position& before) {
    const auto happens = [](EventKind kind) {
        return [kind](const Game& game) { return has(game.events(), kind); };
    };
    const auto leaves = [level = before.level](const Game& game) {
        return game.position().level > level || game.position().status == Status::won;
    };
    const std::map<std::string_view, std::function<bool(const Game&)>> claims{
        {"fatal", [](const Game& game) { return game.position().status == Status::dead; }},
        {"struck", &Game::player_was_hurt},
        {"exit", leaves},
        {"gold left", leaves},
        {"spell spent", happens(EventKind::cast)}};
    const auto claim = claims.find(difference.row().name);
    return claim == claims.end() ? nullptr : claim->second;
}

void check_difference(const coach::Difference& difference, const Position& position, Action owner,
                      Action other) {
    const coach::MotifRow& motif = difference.row();
    CAPTURE(motif.name);
    const coach::Evidence own = motif.test({position, owner});
    const coach::Evidence others = motif.test({position, other});
    if (motif.side == coach::MotifRow::Side::risk)
        CHECK(own.share >= others.share + 20);
    else if (motif.name == "kill")
        CHECK((difference.evidence.tiles == own.tiles && !(own.tiles - others.tiles).empty()));
    else
        CHECK((own.share > 50 && others.share < 50));
    if (const auto claim = claim_of(difference, position)) {
        CHECK(percentage_of_plays(position, owner, claim) == 100);
        if (bot::danger_of(position, other) == bot::Danger::safe)
            CHECK((motif.name == "exit" || motif.name == "gold left" ||
                   percentage_of_plays(position, other, claim) == 0));
    }
}

void check_finding(const coach::Analysis& review, const coach::Finding& finding) {
    CAPTURE(finding.turn);
    const auto& [position, played, events] = review.history.on(finding.turn);
    const Action best = finding.best.action;
    CHECK(review.finding_on(finding.turn) == &finding);
    if (finding.kind == FindingKind::bad_luck) {
        for (const bot::Mark& mark : bot::danger_marks(position))
            CHECK(bot::danger_of(position, played) <= mark.danger);
        CHECK(percentage_of_plays(position, played, &Game::player_was_hurt) < 100);
        CHECK_FALSE(review.proofs.on(finding.turn));
        return;
    }
    CHECK(best != played);
    CHECK((finding.proof || finding.reason.tells_gain() || finding.kind == FindingKind::poor_offer));
    for (const auto& fault : {finding.reason.fault, finding.reason.spared})
        if (fault)
            check_difference(*fault, position, played, best);
    if (finding.reason.merit)
        check_difference(*finding.reason.merit, position, best, played);

    const view::Line said = view::comment_on(review, finding.turn).reason();
    if (text_of(said).find("unhurt") != std::string::npos)
        CHECK(percentage_of_plays(position, best, &Game::player_was_hurt) == 0);
    if (text_of(said).find("has no !") != std::string::npos)
        CHECK(percentage_of_plays(position, best, &Game::player_was_hurt) == 0);
    if (text_of(said).find("No move was safe") != std::string::npos)
        for (const Action action : legal_actions(position))
            CHECK(bot::danger_of(position, action) != bot::Danger::safe);
    // A lesson never leads both ways.
    if (const auto reversed = coach::lesson_for(position, played, best))
        CHECK(reversed->lesson != finding.reason.lesson);
    const auto is_lit = [](const view::Span& span) {
        return span.ink == view::Ink::lit && !span.text.empty();
    };
    CHECK(std::ranges::any_of(said, is_lit) == !finding.reason.tiles().empty());
}

void check_review(const coach::Analysis& review) {
    const std::string text = view::tell_review(review, "12345");
    INFO(text);
    for (const coach::Finding& finding : review.findings)
        check_finding(review, finding);
    CHECK(std::ranges::is_sorted(std::span{review.findings}.subspan(review.has_turning_point ? 1 : 0), {},
                                 &coach::Finding::turn));
    const auto has_lesson = [](const coach::Finding& each) { return each.reason.lesson.has_value(); };
    if (std::ranges::any_of(review.findings, has_lesson))
        CHECK(has_lesson(*opening_of(review)));
    if (review.findings.empty())
        CHECK((!waste_in(review).health.any() && waste_in(review).gold == 0 && !review.proofs.puzzle()));

    // A turn has one better move, and one number.
    std::map<int, Action> better;
    for (const coach::Finding& finding : review.findings)
        better.emplace(finding.turn, finding.best.action);
    for (const coach::Blow& each : review.proofs.blows) {
        CHECK(review.history.on(each.turn).harm().any());
        CHECK_THAT(
            text, has(concat("Turn ", each.turn, ". You lost ", review.history.on(each.turn).harm(), " hp")));
        CHECK_THAT(view::reason_of(review, each), has("avoidable") || has("was safe"));
        if (!each.way_out)
            continue;
        CHECK(better.emplace(each.way_out->turn, each.way_out->action).first->second == each.way_out->action);
        CHECK_THAT(text_of(view::comment_on(review, each.way_out->turn).whole()),
                   has("proved") || has("exit") || has("wins"));
    }
    CHECK_FALSE(std::regex_search(text, std::regex{R"([{}\[\]]|  |\.\.| [.,])"}));
}

bench::Record run_from_keys(Seed seed, std::string_view keys) {
    bench::Record record{seed, {}, {}};
    for (const char key : keys) {
        const std::size_t way = std::string_view{"kljh"}.find(key);
        record.actions.push_back(
            parse_action(concat(way == std::string_view::npos ? key : "nesw"[way])).value());
    }
    return record;
}

} // namespace

TEST_CASE("no two statements of a review disagree, and each reason holds for only one move",
          "[coach][long]") {
    const auto [tier, rival] = GENERATE(table<int, int>({{0, 1}, {0, 3}, {0, 4}, {1, 2}, {5, 3}}));
    int findings = 0;
    for (const bench::Record& record :
         bench::play_runs(rules_for(tier), bench::as_rival(bot::rival_numbered(rival)), 6, 700)) {
        CAPTURE(tier, rival, record.seed);
        const coach::Analysis review = bench::analysis_of(record, coach::Stage::reviewed);
        check_review(review);
        findings += length(review.findings);
    }
    CHECK(findings >= 6);
}

TEST_CASE("a blow that was marked, certain and avoidable is not bad luck", "[coach][long]") {
    const coach::Analysis review = bench::analysis_of(
        run_from_keys(
            7000011,
            "ljlljljjhhhhhljjjjljlllkhkkkjjllkjj2hkkkhkkkkhllkkkjljlkklllllkjhhhhhhhhhkkhlh1jjjjljjhjjhkj"),
        coach::Stage::reviewed);
    check_review(review);
    CHECK_THAT(text_of(view::comment_on(review, 88).whole()), has("north") && has("proved") && !has("luck"));
}

TEST_CASE("a stored analysis reads back whole, and gives the same review stage by stage", "[coach]") {
    const bench::Record record = run_from_keys(13, "ll1jkllllljlllhhjhklllkhjh");
    const coach::History history{record.start(), record.notations()};
    const std::string whole = to_text(bench::analysis_of(record, coach::Stage::reviewed));
    std::string text;
    WorkControl control;
    for (const coach::Stage stage : {coach::Stage::judged, coach::Stage::proved, coach::Stage::reviewed}) {
        const coach::Analysis made = deepened(parse_analysis(history, text), stage, control);
        text = to_text(made);
        const coach::Analysis read = parse_analysis(history, text);
        CHECK((read.stage == stage && read.judgements == made.judgements && read.proofs == made.proofs &&
               read.findings == made.findings && read.has_turning_point == made.has_turning_point));
        CHECK(coach::parse_assessment(text) == made.assessment);
    }
    CHECK(text == whole);

    // A stage that is stored is not worked out again, so a change to it survives.
    coach::Analysis altered = parse_analysis(history, whole);
    altered.findings.clear();
    altered.judgements[0].stake = 123;
    CHECK(to_text(deepened(altered, coach::Stage::reviewed, control)) == to_text(altered));

    const coach::History other{record.start(), std::vector<std::string>{"e"}};
    CHECK(parse_analysis(other, whole).stage == coach::Stage::replayed);
    for (std::size_t at = 0; at + 1 < whole.size(); at += 7) {
        CHECK(parse_analysis(history, whole.substr(0, at)).stage == coach::Stage::replayed);
        CHECK(parse_analysis(history, std::string{whole}.insert(at, "1")).stage == coach::Stage::replayed);
    }
    CHECK_FALSE(coach::parse_assessment("700,100,-,5 greed 9 - -"));
    control.cancelled = true;
    CHECK(deepened(coach::Analysis{history}, coach::Stage::reviewed, control).stage ==
          coach::Stage::replayed);
}

TEST_CASE("a stored line with a sound check is still refused if its numbers are not a whole value",
          "[coach]") {
    const auto checked = [](std::string_view numbers) {
        return concat(numbers, hash_of(numbers, coach::coach_version, std::uint64_t{0}));
    };
    CHECK(coach::parse_assessment(checked("70 20 0 0 ")).value().accuracy == 70);
    for (const std::string_view numbers :
         {"", "70 20 0 ", "70 20 0 0 0 ", "70 x 0 0 ", "70 20 99999999999999 0 "})
        CHECK_FALSE(coach::parse_assessment(checked(numbers)));
}

TEST_CASE("every motif's words can be filled in", "[coach]") {
    const Position position = Game{1}.position();
    for (std::size_t index = 0; const coach::MotifRow& motif : coach::motifs()) {
        const coach::Difference difference{index++, {.share = 75}};
        for (const std::string_view pattern : {motif.holds, motif.fails})
            CHECK(text_of(view::words_for(pattern, difference, position, legal_actions(position)[0]))
                      .find_first_of("{}[]") == std::string::npos);
        CHECK(motif.holds.empty() == (motif.side == coach::MotifRow::Side::risk));
    }
}

TEST_CASE("every motif that a lesson names exists", "[coach]") {
    for (const coach::LessonRow& lesson : coach::lessons())
        for (const std::string_view list : {lesson.faults, lesson.merits})
            for (const auto& name : split(list, ','))
                CHECK(
                    (name.empty() || std::ranges::count(coach::motifs(), name, &coach::MotifRow::name) == 1));
}

TEST_CASE("the coach's version changes with what it finds", "[coach][long]") {
    // A stored analysis is trusted for as long as its version stands. If this fails, raise `coach_version`,
    // and then put the new value here.
    Hash stored;
    for (const int tier : {0, 3})
        for (const bench::Record& record :
             bench::play_runs(rules_for(tier, tier == 0 ? 1 : 3), bench::in_style(bot::follower), 2, 1))
            stored.add(std::string_view{to_text(bench::analysis_of(record, coach::Stage::reviewed))});
    for (const coach::MotifRow& motif : coach::motifs())
        stored.add(motif.name);
    CHECK(hex(stored.value(), 8) == "e484a4da");
}
