#pragma once

#include "brough/core/geometry.hpp"
#include "brough/core/names.hpp"
#include "brough/dungeon/actor.hpp"
#include "brough/dungeon/health.hpp"

#include <string_view>
#include <vector>

namespace brough::dungeon {

enum class EventKind : std::uint8_t {
    move,  ///< `who` went `from` one tile to be `at` another.
    hit,   ///< `who` lost `amount` to `what`: a monster, a spell or the player.
    block, ///< The shield, or a boon, stopped `what`.
    heal,  ///< `who` gained `amount`.
    death, ///< `who` was killed by `what`.
    cast,  ///< The player cast `what`.
    ray,   ///< A ray or a dash came `from` one tile through the next.
    wall,  ///< `who` turned a wall into floor.
    gold,  ///< The player took gold.
    spell, ///< The player gained a slot holding `what`.
    spawn, ///< `who` began to arrive.
    level, ///< A level was dealt. The tiles of earlier events belong to the old one.
    win,
    hoard, ///< The player took the hoard.
    omen,  ///< `what` woke.
    boon,  ///< The player took `what`, or with no `what`, the gold.
    twist, ///< `what` acted.
    mark,  ///< `who`, a guardian, marked the tiles that it will strike.
    smash, ///< `who`, a guardian, struck a tile that it had marked.
};

constexpr auto names_of(EventKind /*tag*/) {
    return std::array{"move",  "hit",   "block", "heal",  "death", "cast", "ray",   "wall", "gold", "spell",
                      "spawn", "level", "win",   "hoard", "omen",  "boon", "twist", "mark", "smash"};
}

struct Event {
    EventKind kind;
    Point at;
    Point from{};
    Actor who{};
    Actor what{};
    Health amount{};
    Point source{}; ///< The tile of the monster that has hit the player.
};

using Events = std::vector<Event>;

} // namespace brough::dungeon
