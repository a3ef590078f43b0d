#include "brough/bot/dungeon/danger.hpp"
#include "brough/core/hash.hpp"
#include "brough/core/text.hpp"
#include "brough/mine/notes.hpp"
#include "brough/puzzle/lessons.hpp"
#include "brough/puzzle/progress.hpp"
#include "support/catch.hpp"
#include "support/puzzles.hpp"

#include <set>

using namespace brough;
using namespace brough::puzzle;

namespace {

const journal::Moment noon = journal::parse_moment("2026-12-25T12:00:00.000Z").value();

/// True if every safe move that heads for the exit goes on to win in time, on every sampled outcome of
/// chance.
bool wins_by_the_marks(const dungeon::Position& position, int turns, std::set<std::uint64_t>& seen) {
    if (position.status != Status::playing || turns == 0)
        return position.status == Status::won;
    if (!seen.insert(hash_of(hash(position), turns)).second)
        return true;
    const bot::Marks marks = bot::danger_marks(position);
    const auto rank = [&](const bot::Mark& mark) {
        return std::pair{mark.danger, position.steps_to_exit(tile_of(position, mark.action))};
    };
    const auto best = rank(std::ranges::min(marks, {}, rank));
    for (const bot::Mark& mark : marks) {
        for (Seed luck = 0; luck < 30 && rank(mark) == best; ++luck) {
            dungeon::Game game{position, luck};
            game.play(mark.action);
            if (!wins_by_the_marks(game.position(), turns - 1, seen))
                return false;
        }
    }
    return true;
}

} // namespace

TEST_CASE("a sample of the shipped puzzles is proved again", "[puzzle][long]") {
    Random random{1};
    for (int count = 0; count < 40; ++count) {
        const int id = 1 + random.below(length(catalogue()));
        INFO("puzzle " << id);
        const Puzzle each = shipped(id);
        CHECK(test::fault_in(each).empty());
        bot::Solver solver{each.task.goal, nodes_for_a_move};
        const mine::MainLine line = mine::main_line(each, solver);
        const dungeon::Rules& rules = each.position.rules;
        if (rules.set->version ==
            dungeon::newest_rules(rules.tier)) // Puzzles of older rules keep the notes that they had.
            CHECK(notes_on(line, solver) == each.notes);
        CHECK((each.retired || !yields_to_rule_of_thumb(line)));
    }
}

TEST_CASE("the shipped puzzles are varied, and keep their ids", "[puzzle]") {
    std::set<std::string> tasks;
    std::set<int> kinds;
    std::set<dungeon::Spell> spells;
    dungeon::TwistSet twists;
    Hash all;
    for (int id = 1; id <= 1050; ++id) {
        const Puzzle each = shipped(id);
        REQUIRE(encode(decode(encode(each))) == encode(each));
        tasks.insert(concat(name(each.task.goal), each.task.turns));
        for (const dungeon::Monster& monster : each.position.monsters)
            kinds.insert(static_cast<int>(monster.kind));
        for (const auto slot : each.position.player.spells)
            spells.insert(slot.value());
        twists = twists | each.position.twists();
        all.add(hash(each.position), each.task.goal, each.task.turns, each.rating);
    }
    CHECK(tasks.size() == 21);
    CHECK(kinds.size() == 5);
    CHECK(spells.size() >= 12);
    CHECK(twists.size() >= 12);
    CHECK(hex(all.value(), 16) == "9f5aa75f7848f8e4");
    CHECK_THROWS_WITH(shipped(0), has("from 1 to"));
}

TEST_CASE("every released id keeps its position, task and rating", "[puzzle]") {
    Hash all;
    for (int id = 1; id <= 2094; ++id) {
        const Puzzle each = shipped(id);
        all.add(hash(each.position), each.position.rules.set->version, each.task.goal, each.task.turns,
                each.rating);
    }
    CHECK(hex(all.value(), 16) == "e87b0750fa885c1f");
}

TEST_CASE("enough puzzles of each kind are dealt", "[puzzle]") {
    const auto dealt = [](auto test) {
        return std::ranges::count_if(catalogue(),
                                     [&](const Listing& each) { return !each.retired && test(each); });
    };
    CHECK(dealt([](const Listing& /*any*/) { return true; }) >= 1000);
    CHECK(dealt([](const Listing& each) { return each.gauntlet; }) >= 300);
    CHECK(dealt([](const Listing& each) {
              return each.gauntlet && shipped(each.id).position.rules.set != dungeon::rules_for(1).set;
          }) == 0);
    CHECK(dealt([](const Listing& each) { return each.rating < 700 && shipped(each.id).task.turns <= 3; }) >=
          60);
    CHECK(dealt([](const Listing& each) { return each.theme == Theme::none; }) == 0);
    for (const Theme theme : themes)
        CHECK(dealt([&](const Listing& each) { return each.theme == theme; }) >= 30);
    CHECK(shipped(19).retired);
    CHECK(shipped(41).retired);
}

TEST_CASE("no daily puzzle is retired, or comes twice in a year", "[puzzle]") {
    std::map<int, int> last_dealt;
    for (int day = 0; day < 3 * 366; ++day) {
        const int id = daily_id(journal::day_of(noon + std::chrono::days{day}));
        CHECK_FALSE(shipped(id).retired);
        if (last_dealt.contains(id))
            CHECK(day - last_dealt[id] > 366);
        last_dealt[id] = day;
    }
}

TEST_CASE("a progress file that cannot be read says why, but a torn line is no trouble", "[puzzle]") {
    const std::string whole = "lesson 1 solved 2026-12-25T09:30:00.000Z\n";
    CHECK_THAT(Progress{whole + "lesson 2 solved 2026-12-25T09:30:00Z\n"}.trouble,
               has("line 2") && has("1 line is"));
    CHECK_THAT(Progress{"lesson 1 solved\n\nlesson 2 solved\n"}.trouble, has("line 1") && has("2 lines are"));
    CHECK(Progress{whole + "lesson 2 solved 2026-12-25T09:30:00Z\n"}.record(Progress::lesson(1)).solved);
    for (std::size_t kept = 1; kept < whole.size(); ++kept)
        CHECK(Progress{concat(whole.substr(0, kept), '\n', whole, whole.substr(0, kept))}.trouble.empty());
}

TEST_CASE("each nudge costs rating, but less than a failure, and an unrated puzzle costs none", "[puzzle]") {
    const auto rating_after = [](std::initializer_list<Result> results) {
        Progress progress{""};
        std::string text;
        for (const Result result : results)
            text += progress.add(Progress::puzzle(7), result, noon);
        return Progress{text}.rating();
    };
    using enum Result;
    CHECK(rating_after({solved}) > rating_after({nudged, solved}));
    CHECK(rating_after({nudged, solved}) > rating_after({nudged, nudged, solved}));
    CHECK(rating_after({nudged, nudged, nudged, solved}) == rating_after({nudged, nudged, solved}));
    CHECK(rating_after({nudged, nudged, solved}) > rating_after({failed}));
    CHECK(rating_after({unrated, solved}) == Progress::first_rating);
    CHECK(rating_after({unrated, failed}) == Progress::first_rating);
}

TEST_CASE("the weakest theme is first, and a puzzle stays missed until it is mastered", "[puzzle]") {
    Progress progress{""};
    const auto attempt = [&](Theme theme, Result result) {
        const int id = progress.choose(0, 0, [&](const Listing& each) { return each.theme == theme; });
        progress.add(Progress::puzzle(id), result, noon);
        return id;
    };
    attempt(Theme::guardian, Result::solved);
    const int missed = attempt(Theme::stun, Result::failed);
    progress.add(Progress::puzzle(missed), Result::solved, noon);
    const auto records = progress.by_theme();
    CHECK((records[0].theme == Theme::stun && records[0].tried == 1 && records[0].solved == 0));
    CHECK((records[1].theme == Theme::guardian && records[1].solved == 1));
    CHECK(progress.missed() == std::vector{missed});
    progress.add(Progress::puzzle(missed), Result::mastered, noon);
    CHECK(progress.missed().empty());
}

TEST_CASE("every lesson is proved", "[puzzle]") {
    for (const Lesson& lesson : lessons()) {
        INFO(lesson.title);
        CHECK(bot::Solver{lesson.task.goal, bot::usual_solver_nodes}.prove(
                  lesson.puzzle().position, lesson.task.turns) == bot::Proof::proved);
    }
}

TEST_CASE("the lesson that says to obey the danger marks is won by obeying them", "[puzzle]") {
    const Lesson& lesson = *std::ranges::find(lessons(), "eater and jester", &Lesson::title);
    std::set<std::uint64_t> seen;
    CHECK(wins_by_the_marks(lesson.puzzle().position, lesson.task.turns, seen));
}

TEST_CASE("only the first try moves the rating", "[puzzle]") {
    Progress progress{""};
    std::string text = progress.add(Progress::puzzle(7), Result::failed, noon);
    const int after_failing = progress.rating();
    CHECK(after_failing < Progress::first_rating);
    text += progress.add(Progress::puzzle(7), Result::solved, noon);
    CHECK(progress.rating() == after_failing);
    CHECK(progress.add(Progress::puzzle(7), Result::failed, noon).empty());
    text += progress.add(Progress::puzzle(8), Result::solved, noon);
    CHECK(progress.rating() > after_failing);
    CHECK(text.starts_with("puzzle 7 failed 2026-12-25T12:00:00.000Z\n"));
    CHECK(Progress{text}.rating() == progress.rating());
    CHECK(Progress{text}.puzzles_solved() == 2);
}

TEST_CASE("a torn line loses only itself, and an untidy file reads like a clean one", "[puzzle]") {
    const std::string line = "puzzle 12 solved 2026-12-25T12:00:00.000Z";
    for (std::size_t kept = 0; kept < line.size(); ++kept) {
        const Progress progress{concat(line.substr(0, kept), "\nlesson 1 solved 2026-12-25T12:00:00.000Z\n")};
        CHECK(progress.rating() == Progress::first_rating);
        CHECK(progress.record(Progress::lesson(1)).solved);
    }
    CHECK(Progress{"\xef\xbb\xbf PUZZLE  12\tSolved 2026-12-25T12:00:00.000Z \r\n\r\n"}.rating() ==
          Progress{line}.rating());
    CHECK(Progress{line}.rating() > Progress::first_rating);
}

TEST_CASE("the next puzzle is unseen and near the rating, and a death comes back until it is solved",
          "[puzzle]") {
    Progress progress{""};
    const Death death{"run-1", 12, {bot::Goal::survive, 5}};
    CHECK(Progress{progress.add(death, noon)}.unsolved_deaths().at(0).turn == 12);
    progress.add(Progress::death(death), Result::failed, noon);
    for (std::uint64_t luck = 0; luck < 30; ++luck) {
        const int id = progress.choose(luck, 0, [](const Listing& /*any*/) { return true; });
        CHECK_FALSE(progress.record(Progress::puzzle(id)).tried());
        CHECK_FALSE(shipped(id).retired);
        CHECK(magnitude(shipped(id).rating - progress.rating()) <= 100);
        progress.add(Progress::puzzle(id), luck % 2 == 0 ? Result::solved : Result::failed, noon);
    }
    CHECK(progress.unsolved_deaths().size() == 1);
    progress.add(Progress::death(death), Result::solved, noon);
    CHECK(progress.unsolved_deaths().empty());
}
