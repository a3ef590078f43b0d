// A key that is held, pasted or typed ahead must not do what the player did not mean.

#include "brough/ui/runs/launch.hpp"
#include "brough/ui/screens.hpp"
#include "support/catch.hpp"
#include "support/fake_console.hpp"
#include "support/plays.hpp"

using namespace brough;
using namespace brough::journal;
using namespace brough::test;

TEST_CASE("a held key answers no question, and a second press does", "[ui]") {
    const Run chase = golden("chase-dead");
    std::string fatal_stride;
    for (const std::string& stride : chase.actions())
        fatal_stride += keys_for(stride) + '\r';
    struct Question {
        Mode mode;
        GameSeed seed;
        std::string keys;
        std::string asked;
        std::string answered;
    };
    const std::vector<Question> questions{
        {Mode::dungeon, 1, "jkllhljhlhlhllh", "Press again", "You died."},
        {Mode::dungeon, 1, "jg", "Press g again", "You gave up."},
        {Mode::dungeon, 1, "jt", "Press t again", "Hint: "},
        {Mode::dungeon, 1, "m2", "Each tier adds", "a boon"},
        {Mode::dungeon, 1, "o6 ", "Press the new key", "Space"},
        {Mode::chase, chase.header().seed, fatal_stride, "Press again", "You died."},
        {Mode::duel, 1, "wg", "Press g again", "You gave up."},
    };
    const auto delay = GENERATE(200, 250, 500, 660, 700);
    for (const Question& question : questions) {
        const auto after = [&](const std::string& more) {
            Player player;
            player.repeat_delay = std::chrono::milliseconds{delay};
            player.hasty = true;
            player.venue.thinks = question.answered == "Hint: ";
            return player.play(
                [&](const ui::Context& context) {
                    return start_run(context, {question.mode}, question.seed);
                },
                question.keys + more);
        };
        INFO(question.keys << " held for " << delay);
        CHECK_THAT(after(std::string(40, '*')), has(question.asked) && !has(question.answered));
        CHECK_THAT(after("*****" + capitalised(question.keys.substr(question.keys.size() - 1))),
                   !has(question.answered));
        // A key is bound only after time enough to see the question.
        for (const char* before : {question.answered == "Space" ? "~" : "", "~", "*****~"})
            CHECK_THAT(after(concat(before, question.keys.back())), has(question.answered));
    }
}

TEST_CASE("a held key still walks, and does not leaf through the lessons", "[ui]") {
    Player player;
    CHECK_THAT(player.dungeon(known_seed, "a**"), has("turn 3 "));
    CHECK_THAT(player.menu("m5\r*****"), has("lesson 2/"));
}

TEST_CASE("any one character can be bound, in either case", "[ui]") {
    const auto [bound, pressed, shown] =
        GENERATE(table<std::string, std::string, std::string>({{"в", "В", "U+0432"},
                                                               {"\"", "\"", "\""},
                                                               {"'", "'", "'"},
                                                               {"#", "#", "#"},
                                                               {"\\", "\\", "\\"},
                                                               {"[", "[", "["},
                                                               {" ", " ", "Space"}}));
    Player player;
    CHECK_THAT(player.dungeon(known_seed, "o6s\r~" + bound), has("east      " + shown + ' '));
    CHECK_THAT(player.dungeon(known_seed, "o6s\r~" + bound + "\x1b\x1b~" + pressed),
               has("turn 1 ") && has("@>"));
}

TEST_CASE("a letter that is not bound says so once", "[ui]") {
    Player player;
    player.size = GENERATE(Size{40, 16}, Size{80, 24});
    CHECK_THAT(player.dungeon(known_seed, "в"), has("not bound. Use the arrows.") && has("turn 0"));
    CHECK_THAT(player.menu("ф"), has("not bound"));
    CHECK_THAT(player.dungeon(known_seed, "вф"), !has("not bound"));
    player.plain = true;
    const std::string said = player.dungeon(known_seed, "вaв");
    CHECK_THAT(said, has("not bound"));
    CHECK(said.find("not bound") == said.rfind("not bound"));
}

TEST_CASE("in plain lines, a slot after look is previewed and not cast", "[ui]") {
    Player player;
    player.plain = true;
    CHECK_THAT(player.dungeon(known_seed, "x11"), has("That was a preview") && !has("Turn 1,"));
    CHECK_THAT(player.dungeon(known_seed, "x1\r1"), has("You cast dash."));
    CHECK_THAT(player.dungeon(known_seed, "xa"), has("Turn 1,"));
    const std::string said = player.dungeon(known_seed, "1xb");
    CHECK(said.find("You cast dash.") == said.rfind("You cast dash."));
}
