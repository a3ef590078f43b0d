#include "brough/bot/player.hpp"
#include "brough/journal/code.hpp"
#include "brough/journal/reader.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/plays.hpp"

using namespace brough;
using namespace brough::journal;

namespace {

Run rivals_run(int number, const Header& header) {
    return bot::run_of(bot::rival_numbered(number), header);
}

Header rated_header() {
    Header header = test::header_for(Mode::dungeon, 7, 0, Origin::random);
    header.rival = "Moth";
    header.computer = {1, 800};
    return header;
}

/// Returns the journal of a rated race against rival 1, in which the player plays as another rival does.
std::string race_journal(int players_like, std::optional<std::size_t> hint_at = {}) {
    Run run{rated_header()};
    std::string text = to_text(run.header());
    text += run.add_rival(rivals_run(1, run.header()).actions());
    const Run model = rivals_run(players_like, run.header());
    for (const std::string& action : model.actions()) {
        text += run.actions().size() == hint_at ? run.mark_practice() : "";
        text += run.play(action);
    }
    return text + run.end(run.header().started);
}

} // namespace

TEST_CASE("a journal holds both runs of a race, and the order of the boards decides it", "[journal]") {
    const Run won = read_run(race_journal(6));
    CHECK(won.header() == rated_header());
    CHECK(won.rival()->actions() == rivals_run(1, won.header()).actions());
    CHECK(won.summary().race == Verdict::won);
    CHECK(verdict_on(*won.rival(), won) == Verdict::lost);
    CHECK(read_run(race_journal(1)).summary().race == Verdict::drawn);
    CHECK(splits_of(won).back() == won.summary().standing.score);
    CHECK(length(splits_of(won)) == won.summary().standing.stage);
}

TEST_CASE("a hint ends a rated race where it is taken", "[journal]") {
    const std::size_t turns = read_run(race_journal(6)).actions().size();
    CHECK(read_run(race_journal(6, 2)).summary().race == Verdict::lost);
    CHECK(read_run(race_journal(6, turns - 1)).summary().race == Verdict::won);
}

TEST_CASE("a rival's run that is torn is dropped, and one that is damaged is refused", "[journal]") {
    const std::string text = race_journal(6);
    const std::size_t start = to_text(rated_header()).size();
    const std::size_t end = text.find('\n', start);
    for (std::size_t cut = start; cut < end; ++cut) {
        const Run run = read_run(text.substr(0, cut));
        REQUIRE(run.rival() == nullptr);
        REQUIRE(run.summary().race == Verdict::lost);
    }
    const std::string line = text.substr(start, end + 1 - start);
    CHECK_THROWS_WITH(read_run(test::replaced(text, line, line + line)), has("a second run"));
    CHECK_THROWS_WITH(read_run(text.substr(0, end - 6) + text.substr(end - 5)),
                      has("does not replay to its check"));
    CHECK_THROWS_WITH(read_run(test::replaced(text, "computer 1 800", "computer 1")),
                      has("not a valid computer"));
}

TEST_CASE("a code carries a run's seed, tier, rules, name and moves, however it is pasted", "[journal]") {
    const Header header =
        GENERATE(Header{.seed = ~Seed{0}}, Header{.tier = 3, .rules = 2, .seed = GameSeed::secret(1, 2)});
    Header named = header;
    named.player = "Zo\u00eb $(x)";
    const Run run = finished_run(named, rivals_run(5, header).actions());
    const std::string code = code_of(run);
    CHECK(code.size() <= 70 + run.actions().size() * 2 / 3);
    std::string wrapped;
    for (std::size_t at = 0; at < code.size(); at += 37)
        wrapped += "> " + code.substr(at, 37) + "\r\n";
    for (const std::string& text :
         {code, wrapped, "  '" + code + "'.\n", "\ufeff\u201c" + code + "\u201d", "`B" + code.substr(1) + "`",
          "beat this: " + code, code + " good luck", code + '!', '(' + code + ')', "**" + code + "**",
          "$ ssh -t play@example.org race " + code + " --plain", "my best in brough: " + code,
          code.substr(0, 30) + "\u2060\u00ad" + code.substr(30), code.substr(0, 30) + "... sorry: " + code}) {
        CAPTURE(text);
        CHECK_FALSE(is_part_of_code(text));
        const Run back = run_in_code(text);
        CHECK(back.header() == run.header());
        CHECK(back.actions() == run.actions());
    }
}

TEST_CASE("a damaged code is refused with its cause", "[journal]") {
    const std::string code = code_of(test::golden("dungeon-dead"));
    for (std::size_t at = code_prefix.size(); at + 1 < code.size(); ++at) {
        REQUIRE(is_part_of_code(code.substr(0, at)));
        REQUIRE_THROWS_WITH(run_in_code(code.substr(0, at)), has("cut short"));
        std::string changed = code;
        changed[at] = changed[at] == 'A' ? 'B' : 'A';
        REQUIRE_THROWS_WITH(run_in_code(changed), has("check fails") || has("cut short"));
    }
    CHECK_FALSE(is_part_of_code(code));
    const std::string half = code.substr(0, code.size() / 2);
    CHECK_THROWS_WITH(run_in_code(half + " good luck"), has("cut short"));
    CHECK_THROWS_WITH(run_in_code(half + "\u2026 read more"), has("cut short at"));
    CHECK_THROWS_WITH(run_in_code(half + 'A' + code.substr(half.size())), has("changed, added or lost"));
    CHECK_THROWS_WITH(run_in_code("Beat this: " + lower(code)), has("lower case"));
    CHECK_FALSE(is_part_of_code(lower(code)));
    std::string capitals;
    for (const char each : code)
        capitals += capitalised(std::string{each});
    CHECK_THROWS_WITH(run_in_code(capitals), has("capitals"));
    CHECK_THROWS_WITH(run_in_code(code + std::string(longest_code, ' ')), has("over the limit"));
    CHECK_THROWS_WITH(run_in_code("hello"), has("is not a code"));
    CHECK_THROWS_WITH(code_of(test::golden("duel")), has("only the dungeon"));
}

TEST_CASE("a journal reads the same with any line ends", "[journal]") {
    const std::string text = race_journal(6);
    const std::string saved = join(split(text, '\n'), GENERATE("\r", "\r\n"));
    CHECK(read_header(saved) == rated_header());
    CHECK(read_run(saved).actions() == read_run(text).actions());
    CHECK(read_run(saved).closed());
}
