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

constexpr int sample = 5;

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

TEST_CASE("a puzzle hides the marks, and shows its theme once it is solved", "[ui]") {
    Player player;
    player.size = GENERATE(Size{80, 24}, Size{40, 16});
    player.plain = GENERATE(false, true);
    CHECK_THAT(tried(player, "x"), !has("hit you if") && !has("!") && !has("Theme"));
    CHECK_THAT(tried(player, ""), has(" turns") && !has("could"));
    CHECK_THAT(tried(player, solution_keys(puzzle::shipped(sample))), has("Solved. Theme: "));
    CHECK_THAT(read(player.folder.layout().progress("ada")), has("puzzle 5 solved"));
}

TEST_CASE("a wrong move is played out, and then one key retries, shows, analyses or goes on", "[ui]") {
    Player player;
    const puzzle::Puzzle puzzle = puzzle::shipped(sample);
    const std::string failed = wrong_key(puzzle) + "~~~~~~~~";
    CHECK_THAT(tried(player, "e"), !has("the bot estimates"));
    CHECK_THAT(tried(player, failed), has("That fails.") && has("to try again") && has("you 9"));
    CHECK_THAT(tried(player, failed + "e"), has("sure best") && has("fails yours"));
    CHECK_THAT(tried(player, failed + "t~~~~~~~~"), has("The solution: ") && has("Theme: "));
    CHECK_THAT(tried(player, failed + "\r"), has("puzzle ") && !has("puzzle 5 "));
    const int rating = puzzle::Progress{player.folder.progress("ada")}.rating();
    CHECK_THAT(tried(player, failed + "r" + solution_keys(puzzle)),
               has("Solved.") && has(concat("you ", rating, '\n')));
}

TEST_CASE("by ear, a solution is told a move at a time, and whole only at its end", "[ui]") {
    Player player;
    player.plain = true;
    const std::string said = tried(player, "t~");
    CHECK_THAT(said, has("Cast power.\nYou cast power.") && has("The solution: cast power, attack south"));
    CHECK(said.find("...") == said.rfind("..."));
}

TEST_CASE("the daily puzzle ends in a line to paste", "[ui]") {
    Player player;
    const puzzle::Puzzle puzzle = puzzle::shipped(puzzle::daily_id(journal::day_of(player.venue.now())));
    player.menu(concat("z2", wrong_key(puzzle), 'r', solution_keys(puzzle)));
    CHECK_THAT(player.farewell, has("brough puzzle 20") && has("solved in 2 tries"));
}

TEST_CASE("a death offers its last chance, which comes back among the puzzles until it is solved", "[ui]") {
    Player player;
    player.settings.confirm = false;
    player.venue.thinks = true;
    const journal::Run run = golden("dungeon-dead");
    CHECK_THAT(player.dungeon(run.header().seed, script_of(run)), has("z Could you have lived?"));
    CHECK_THAT(player.dungeon(run.header().seed, script_of(run) + "zd"),
               has("your death on level 1") && has("That fails."));
    CHECK_THAT(player.menu("z1"), has("your death on level 1") && has("Stay alive for 4 turns."));
    CHECK_THAT(player.menu("z1n"), has("rated "));
    erase_player(player.folder, "ada");
    CHECK(player.folder.progress("ada").empty());
}

TEST_CASE("progress that cannot be saved is said so, and a torn line is ended before the next", "[ui]") {
    Player player;
    const store::Path file = player.folder.layout().progress("ada");
    store::make_folder(file);
    CHECK_THAT(tried(player, "t"), has("Not saving: "));
    std::filesystem::remove(file);
    store::replace_file(file, "puzzle 1 sol");
    tried(player, "t");
    CHECK_THAT(read(file), has("puzzle 1 sol\npuzzle 5 shown "));
}

TEST_CASE("progress that cannot be read names the cause, and a try is saved again on leaving", "[ui]") {
    Player player;
    const store::Path file = player.folder.layout().progress("ada");
    store::make_folder(file);
    CHECK_THAT(player.menu("z"), has("Your progress is unknown: ") && !has("Your rating"));
    tried(player, "tq");
    CHECK_THAT(player.farewell, has("NOT saved"));

    const auto freed_on_leaving = [&](const ui::Context& context) {
        ui::ScreenPtr screen = ui::numbered_puzzle(context, sample);
        screen->on_input({{}, ui::Command::hint});
        std::filesystem::remove(file);
        return screen;
    };
    player.play(freed_on_leaving, "q");
    CHECK(player.farewell.empty());
    CHECK_THAT(read(file), has("puzzle 5 shown "));
}

TEST_CASE("look tells what the exit means for the puzzle's own goal", "[ui]") {
    Player player;
    player.plain = true;
    CHECK_THAT(player.play([](const ui::Context& context) { return ui::numbered_puzzle(context, 2); }, "x"),
               has("to leave while a monster lives is to fail") && !has("to win"));
}

TEST_CASE("every lesson can be solved on screen, and is remembered", "[ui]") {
    Player player;
    CHECK_THAT(player.menu("2\r\rd~~~"), has("lesson 3/11") && has("Press r to try again"));
    for (int number = 0; const puzzle::Lesson& lesson : puzzle::lessons()) {
        INFO(lesson.title);
        CHECK_THAT(player.menu("2" + solution_keys(lesson.puzzle())),
                   has("Well done") && has(concat("lesson ", ++number, '/')));
    }
    CHECK_THAT(player.menu(""), has("11 of 11 lessons done") && !has("New here"));
    CHECK(journals_in(player.data.path()).empty());
}
