#include "brough/ui/dungeon/lessons.hpp"

#include "brough/core/text.hpp"
#include "brough/dungeon/picture.hpp"

namespace brough::ui {
namespace {

using Goal = Lesson::Goal;

// clang-format off
constexpr std::array table{
    Lesson{.title = "moving",
           .guidance = "You are the @: walk east to the exit [>], and when the bird B blocks the way, "
                       "walk into it to attack.",
           .picture = R"(
               #######
               #######
               #######
               @..B..>)"},
    Lesson{.title = "striking first",
           .guidance = "A monster that you hit loses its turn, so kill the bird beside you before "
                       "the other arrives, and then that one.",
           .picture = R"(
               #######
               #######
               >######
               .B@...B
               .######)",
           .goal = Goal::kill_all},
    Lesson{.title = "parity",
           .guidance = "You cannot wait, and from an even distance the bird gets the first blow, so "
                       "cast your spell to let it step up to you, and kill it.",
           .picture = R"(
               #######
               #######
               #######
               #.@.B.>)",
           .goal = Goal::kill_all,
           .spell = "power"},
    Lesson{.title = "the snake",
           .guidance = "A snake moves twice and bites from two tiles away, so end your move three "
                       "tiles off, let it come, and kill it.",
           .picture = R"(
               #######
               #######
               #######
               ..@.S.>)",
           .goal = Goal::kill_all},
    Lesson{.title = "the tank",
           .guidance = "A tank rests after every move, so back away, step up to it while it shows a "
                       "z, and kill it.",
           .picture = R"(
               #######
               #######
               #######
               ..@.T.>)",
           .goal = Goal::kill_all},
    Lesson{.title = "eater and jester",
           .guidance = "An eater E ignores you while it has a wall to eat, and a jester J hits only "
                       "by chance: reach the exit, and avoid any move marked !.",
           .picture = R"(
               #######
               ##E####
               @......
               ####...
               ####.J.
               ####...
               ######>)"},
    Lesson{.title = "what gold costs",
           .guidance = "Each $ scores and every third gives you a spell, but each also calls a "
                       "monster: take all three and the exit, avoiding any move marked !.",
           .picture = R"(
               #######
               .......
               .#...#.
               @.$$$.>
               .#...#.
               .......)",
           .goal = Goal::gold_then_exit},
    Lesson{.title = "aiming",
           .guidance = "A bolt flies the way you face, which is the way you last moved, so kill both "
                       "birds in two turns: one to turn round and one to cast.",
           .picture = R"(
               #######
               #######
               >######
               .@...BB)",
           .goal = Goal::kill_all,
           .spell = "bolt",
           .turns = 2},
    Lesson{.title = "an omen",
           .guidance = "In the gauntlet, omens change the rules, and a changed monster has a +: this "
                       "jester bursts as it dies, so kill all three in one turn.",
           .picture = R"(
               #######
               #######
               S######
               J...@.>
               S######)",
           .goal = Goal::kill_all,
           .spell = "bolt",
           .turns = 1,
           .twists = "burst"},
    Lesson{.title = "an offer",
           .guidance = "Each level offers boons. Take the one that lets you strike first at a bird two "
                       "tiles away, and kill it.",
           .picture = R"(
               #######
               #######
               #######
               #>.B.@#)",
           .goal = Goal::kill_all,
           .twists = "rest lunge hush"},
};
// clang-format on

} // namespace

std::span<const Lesson> lessons() {
    return table;
}

dungeon::Game Lesson::start() const {
    dungeon::Position position = dungeon::from_picture(picture);
    position.level = dungeon::last_level; // so that the exit ends the game
    position.spawn_in = turns + 1;
    for (const std::string_view name :
         twists.empty() ? std::vector<std::string_view>{} : split(twists, ' ')) {
        const dungeon::Twist twist = dungeon::twist_named(name).value();
        position.rules.tier = 1;
        if (row(twist).is_omen())
            position.rules.add_omen(twist, 1);
        else
            position.offer.push_back(twist);
    }
    if (!spell.empty())
        position.player.spells.push_back(dungeon::spell_named(spell));
    return {position, 1};
}

Lesson::Result Lesson::judge(const dungeon::Game& game) const {
    const dungeon::Position& position = game.position();
    const bool left = position.status == Status::won;
    if (game.player_was_hurt())
        return Result::hurt;
    if (goal == Goal::kill_all ? position.monsters.empty()
                               : left && (goal == Goal::exit || position.gold.empty()))
        return Result::solved;
    return left || game.standing().turns >= turns ? Result::missed : Result::open;
}

} // namespace brough::ui
