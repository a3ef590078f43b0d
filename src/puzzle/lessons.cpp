#include "brough/puzzle/lessons.hpp"

#include "brough/core/text.hpp"
#include "brough/dungeon/picture.hpp"

namespace brough::puzzle {
namespace {

using bot::Goal;

// clang-format off
constexpr std::array lesson_rows{
    Lesson{.title = "moving",
           .guidance = "You are the @: walk east to the exit [>], and when the bird B blocks the way, "
                       "walk into it to attack.",
           .picture = R"(
               #######
               #######
               #######
               @..B..>)",
           .task = {Goal::escape, 15},
           .facing = Direction::east},
    Lesson{.title = "striking first",
           .guidance = "A monster that you hit loses its turn, so kill the bird beside you before "
                       "the other arrives, and then that one.",
           .picture = R"(
               #######
               #######
               >######
               .B@...B
               .######)",
           .task = {Goal::clear, 10}},
    Lesson{.title = "parity",
           .guidance = "From an even distance the bird gets the first blow, which is called parity. "
                       "You cannot wait, so cast your spell to let it step up to you, and kill it.",
           .picture = R"(
               #######
               #######
               #######
               #.@.B.>)",
           .task = {Goal::clear, 10},
           .spells = "power"},
    Lesson{.title = "the snake",
           .guidance = "A snake moves twice and bites from two tiles away, so end your move three "
                       "tiles off, let it come, and kill it.",
           .picture = R"(
               #######
               #######
               #######
               ..@.S.>)",
           .task = {Goal::clear, 10}},
    Lesson{.title = "the tank",
           .guidance = "A tank rests after every move, so back away, step up to it while it shows a "
                       "z, and kill it.",
           .picture = R"(
               #######
               #######
               #######
               ..@.T.>)",
           .task = {Goal::clear, 10}},
    Lesson{.title = "eater and jester",
           .guidance = "An eater E chases you only once it has no wall to eat, and a jester J hits only "
                       "by chance: head for the exit, and avoid any move marked !!.",
           .picture = R"(
               #######
               ###....
               #E###.>
               @...#..
               ###.J..
               ###....)",
           .task = {Goal::escape, 15},
           .hp = 1},
    Lesson{.title = "what gold costs",
           .guidance = "Each $ scores but calls a monster, and every third gives you a spell. You "
                       "have two, so take this one, and then the exit.",
           .picture = R"(
               #######
               #######
               ###....
               @.$...>
               ###....)",
           .task = {Goal::escape, 12},
           .gold = 2},
    Lesson{.title = "aiming",
           .guidance = "A bolt flies the way you face, which is the way you last moved, so kill both "
                       "birds in two turns: one to turn round and one to cast.",
           .picture = R"(
               #######
               #######
               >######
               .@...BB)",
           .task = {Goal::clear, 2},
           .spells = "bolt"},
    Lesson{.title = "an omen",
           .guidance = "In the gauntlet an omen changes a monster. This jester is a bomber, whose "
                       "death hurts all beside it. Find the one move that kills all three.",
           .picture = R"(
               #######
               ###S###
               ###J.##
               ###S@.>)",
           .task = {Goal::clear, 1},
           .spells = "bolt ex",
           .omens = "bomber"},
    Lesson{.title = "an offer",
           .guidance = "Each boon brings the omen under it. Take the boon that hits a bird from "
                       "two tiles away, and then kill the bird.",
           .picture = R"(
               #######
               #######
               #######
               #>.B.@#)",
           .task = {Goal::clear, 10},
           .offer = "feast lunge magnet",
           .prices = "hen ram cobra swooper"},
    Lesson{.title = "a guardian",
           .guidance = "A guardian marks tiles ::: and then strikes them. Each has its own rhythm. This roc "
                       "rests after it dives, so step off its marks, hit it then, and kill it.",
           .picture = R"(
               #######
               #.....#
               #.....#
               #@..B.>
               #.....#
               #.....#)",
           .task = {Goal::clear, 16},
           .guardian_hp = 2},
};
// clang-format on

} // namespace

std::span<const Lesson> lessons() {
    return lesson_rows;
}

Puzzle Lesson::puzzle() const {
    const bool in_gauntlet = !omens.empty() || !offer.empty() || guardian_hp > 0;
    const dungeon::Rules rules = in_gauntlet ? dungeon::rules_for(1) : dungeon::Rules{};
    dungeon::Position position = out_of_time(dungeon::from_picture(picture, rules));
    position.player.hp = dungeon::blow * hp;
    position.player.facing = facing;
    position.score = gold;
    for (const std::string_view name : items_in(omens, ' '))
        position.rules.add(rules.set->twist_named(name).value());
    for (const std::string_view name : items_in(offer, ' '))
        position.offer.push_back(rules.set->twist_named(name).value());
    for (const std::string_view name : items_in(prices, ' '))
        position.prices.push_back(rules.set->twist_named(name).value());
    if (guardian_hp > 0) {
        position.level = dungeon::last_level;
        position.rules.guardian = position.monsters[0].kind;
        position.guardian_phase = 2;
        position.monsters[0].guardian = true;
        position.monsters[0].hp = dungeon::blow * guardian_hp;
    }
    for (const std::string_view spell : items_in(spells, ' '))
        position.player.spells.push_back(rules.set->spell_named(spell));
    return {position, task};
}

} // namespace brough::puzzle
