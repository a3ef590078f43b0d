#include "brough/puzzle/lessons.hpp"
#include "brough/store/players.hpp"
#include "brough/ui/puzzle/exercises.hpp"
#include "support/catch.hpp"
#include "support/fake_console.hpp"
#include "support/plays.hpp"
#include "support/puzzles.hpp"

using namespace brough;
using namespace brough::test;

namespace {

constexpr int sample = 4;

std::string tried(Player& player, const std::string& script) {
    return player.play([](const ui::Context& context) { return ui::numbered_puzzle(context, sample); },
                       script);
}

std::string wrong_key(const puzzle::Puzzle& puzzle) {
    for (const dungeon::Action action : legal_actions(puzzle.position))
        if (std::string key = keys_for(notation(action)); !solution_keys(puzzle).starts_with(key))
            return key;
    return "";
}

} // namespace

TEST_CASE("a puzzle hides the marks, and shows its idea once it is solved", "[ui]") {
    Player player;
    player.size = GENERATE(Size{80, 24}, Size{40, 16});
    player.plain = GENERATE(false, true);
    CHECK_THAT(tried(player, "x"), !has("hit you if") && !has("!") && !has("Theme"));
    CHECK_THAT(tried(player, ""), has(" turns") && !has("could"));
    CHECK_THAT(tried(player, solution_keys(puzzle::shipped(sample))),
               has("Solved. Theme: ") && has(puzzle::shipped(sample).notes.idea.substr(0, 5)));
    CHECK_THAT(read(player.folder.layout().progress(player.folder.player().id)), has("puzzle 4 solved"));
}

TEST_CASE("a wrong move is played out, and then one key retries, shows, analyses or goes on", "[ui]") {
    Player player;
    const puzzle::Puzzle puzzle = puzzle::shipped(sample);
    const std::string failed = wrong_key(puzzle) + "~~~~~~~~";
    CHECK_THAT(tried(player, "e"), !has("works"));
    CHECK_THAT(tried(player, failed), has("That fails. The mistake was to ") && has("on move 1: "));
    CHECK_THAT(tried(player, failed + "e"), has("works best") && has("fails yours"));
    CHECK_THAT(tried(player, failed + "ttt~~~~~~~~"), has("The solution: "));
    CHECK_THAT(tried(player, failed + "\r"), has("puzzle ") && !has("puzzle 4 "));
    CHECK_THAT(tried(player, failed + "r" + solution_keys(puzzle)), has("Solved. Theme: "));
}

TEST_CASE("the theme and then the move that matters are given before the solution", "[ui]") {
    Player player;
    CHECK_THAT(tried(player, "t"), has("Theme:") && !has("The solution"));
    CHECK_THAT(tried(player, "tt"), has("The move that matters comes after 1 other") &&
                                        has("strikes a monster") && has("3 west of you") &&
                                        !has("The solution"));
    CHECK_THAT(read(player.folder.layout().progress(player.folder.player().id)),
               has("puzzle 4 nudged") && !has("shown"));
}

TEST_CASE("only a puzzle that was dealt, and not left untried before, moves the rating", "[ui]") {
    Player player;
    const auto rating = [&] { return puzzle::Progress{player.folder.progress()}.rating(); };
    CHECK_THAT(tried(player, solution_keys(puzzle::shipped(sample))), has("practice"));
    CHECK_THAT(player.menu("z21~ttt"), has(": ") && has("practice"));
    player.menu("33~n");
    CHECK_THAT(player.menu("33~ttt"), has("practice"));
    CHECK(rating() == puzzle::Progress::first_rating);
    player.menu("z1~ttt");
    CHECK(rating() < puzzle::Progress::first_rating);
}

TEST_CASE("a newcomer is dealt no puzzle from the gauntlet", "[ui]") {
    Player player;
    for (std::string keys = "z1"; keys.size() < 22; keys += 'n') {
        const std::string screen = player.menu(keys);
        const int id = std::stoi(screen.substr(screen.find("puzzle ") + 7));
        CHECK(puzzle::shipped(id).position.rules.tier == 0);
    }
}

TEST_CASE("the menu shows the record by theme, and goes through the failed puzzles", "[ui]") {
    Player player;
    const puzzle::Puzzle puzzle = puzzle::shipped(sample);
    CHECK_THAT(player.menu("z3"), has("none to try again"));
    tried(player, wrong_key(puzzle) + "r" + solution_keys(puzzle));
    CHECK_THAT(player.menu("z2"),
               has(concat("> 1  ", row(puzzle.notes.theme).title)) && has("0 of 1 at first try"));
    CHECK_THAT(player.menu("z3"), has("puzzle 4, failed 1/1"));
    CHECK_THAT(player.menu(concat("z3", solution_keys(puzzle), '\r')), has("none to try again"));
}

TEST_CASE("by ear, a solution is told a move at a time, and whole only at its end", "[ui]") {
    Player player;
    player.plain = true;
    const std::string said =
        player.play([](const ui::Context& context) { return ui::numbered_puzzle(context, 5); }, "t~");
    CHECK_THAT(said, has("Cast power.\nYou cast power.") && has("The solution: cast power, attack south"));
    CHECK(said.find("...") == said.rfind("..."));
}

TEST_CASE("the daily puzzle ends in a line to paste", "[ui]") {
    Player player;
    const puzzle::Puzzle puzzle = puzzle::shipped(puzzle::daily_id(journal::day_of(player.venue.now())));
    // Tries at the same puzzle on other days are not today's.
    const std::string earlier =
        puzzle::Progress::puzzle(puzzle::daily_id(journal::day_of(player.venue.now())));
    if (GENERATE(false, true))
        player.folder.add_progress(concat(earlier, " failed 2026-01-01T00:00:00.000Z\n", earlier,
                                          " shown 2026-01-01T00:00:01.000Z\n", earlier,
                                          " solved 2026-01-01T00:00:02.000Z\n"));
    CHECK_THAT(player.menu("3"), has("not tried"));
    player.menu(concat("33~", wrong_key(puzzle), 'r', solution_keys(puzzle)));
    CHECK_THAT(player.farewell, has("brough puzzle 20") && has("solved in 2 tries"));

    Player nudged;
    nudged.menu("33~t" + solution_keys(puzzle));
    CHECK_THAT(nudged.farewell, has("solved at the first try, with 1 nudge"));
}

TEST_CASE("a death offers its last chance, which comes back among the puzzles until it is solved",
          "[ui][long]") {
    Player player;
    player.settings.confirm = false;
    player.venue.thinks = true;
    const journal::Run run = golden("dungeon-dead");
    CHECK_THAT(player.dungeon(run.header().seed, script_of(run)), has("z find the way out"));
    CHECK_THAT(player.dungeon(run.header().seed, script_of(run) + "zd"),
               has("your death on level 1") && has("That fails."));
    CHECK_THAT(player.menu("z"), has("2 of yours to solve"));
    CHECK_THAT(player.menu("z4"), has("your death on level 1") && has("Stay alive for 4 turns."));
    CHECK_THAT(player.menu("z1~n~n"), has("rated "));
    CHECK_THAT(player.menu("z1~n~n~n"), has("your death on level 1"));
    CHECK_THAT(player.menu("z1~n~n~n~n~n~n~n"), has("your death on level 1"));
    CHECK_THAT(player.menu("z1~n~n~n~n~n~n~n~n~n~n~n"), has("rated ")); // Both deaths were skipped.
    player.folder.erase(player.folder.player());
    CHECK(player.folder.progress().empty());
}

TEST_CASE("progress that cannot be saved is said so, and a torn line is ended before the next", "[ui]") {
    Player player;
    const store::Path file = player.folder.layout().progress(player.folder.player().id);
    store::make_folder(file);
    CHECK_THAT(tried(player, "t"), has("Not saving: "));
    std::filesystem::remove(file);
    store::replace_file(file, "puzzle 1 sol");
    tried(player, "ttt");
    CHECK_THAT(read(file), has("puzzle 1 sol\npuzzle 4 unrated ") && has("puzzle 4 shown "));
}

TEST_CASE("progress that cannot be read names the cause, and a try is saved again on leaving", "[ui]") {
    Player player;
    const store::Path file = player.folder.layout().progress(player.folder.player().id);
    store::make_folder(file);
    CHECK_THAT(player.menu("z"), has("Your progress is unknown: ") && !has("Your rating"));
    tried(player, "tq");
    CHECK_THAT(player.farewell, has("NOT saved"));

    player.at_end = [&](ui::App& /*app*/) { std::filesystem::remove(file); };
    tried(player, "t");
    CHECK(player.farewell.empty());
    CHECK_THAT(read(file), has("puzzle 4 nudged "));
}

TEST_CASE("look tells what the exit means for the puzzle's own goal", "[ui]") {
    Player player;
    player.plain = true;
    CHECK_THAT(player.play([](const ui::Context& context) { return ui::numbered_puzzle(context, 2); }, "x"),
               has("to leave while a monster lives is to fail") && !has("to win"));
}

TEST_CASE("every lesson can be solved on screen, and is remembered", "[ui]") {
    Player player;
    CHECK_THAT(player.menu("5\r\rd~~~"),
               has("lesson 3/11") && has("The mistake was to go east on move 1: the bird hits you."));
    for (int number = 0; const puzzle::Lesson& lesson : puzzle::lessons()) {
        INFO(lesson.title);
        CHECK_THAT(player.menu("5" + solution_keys(lesson.puzzle())),
                   has("Well done") && has(concat("lesson ", ++number, '/')));
    }
    CHECK_THAT(player.menu(""), has("11 of 11 lessons done") && !has("New here"));
    CHECK(journals_in(player.data.path()).empty());
}
