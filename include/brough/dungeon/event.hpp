#pragma once

#include "brough/core/geometry.hpp"
#include "brough/core/names.hpp"
#include "brough/dungeon/actor.hpp"
#include "brough/dungeon/health.hpp"

#include <algorithm>
#include <string_view>
#include <vector>

namespace brough::dungeon {

enum class EventKind : std::uint8_t {
    move,  ///< `who` went `from` one tile to be `at` another.
    hit,   ///< `who` lost `amount` to `what`: a monster, a spell or the player.
    block, ///< The shield stopped `what`.
    heal,  ///< `who` gained `amount`.
    death, ///< `who` was killed by `what`.
    cast,  ///< The player cast `what`.
    ray,   ///< A ray or a dash passed `from` one tile to the tile `at`.
    wall,  ///< `who` turned a wall into floor.
    gold,  ///< The player took gold.
    spell, ///< The player gained a slot holding `what`.
    spawn, ///< `who` began to arrive.
    level, ///< A level was dealt. The tiles of earlier events belong to the old one.
    win,
    hoard,   ///< The player took the hoard.
    omen,    ///< The omen `what` came into force.
    boon,    ///< The player took the boon `what`, or the gold if `what` is nobody.
    twist,   ///< The omen or boon `what` had an effect.
    mark,    ///< `who`, a guardian, marked the tiles that it will strike.
    smash,   ///< `who`, a guardian, struck a tile that it had marked.
    phase,   ///< `who`, a guardian, began its second phase.
             // The engine's protocol does not have the events from here on.
    ward,    ///< The player's ward stopped `what`, and is spent.
    stun,    ///< `who` was stunned by `what`, a spell or a boon.
    immune,  ///< `who` cannot be stunned, so `what` failed to.
    drop,    ///< Gold appeared.
    spike,   ///< Spikes appeared.
    flatten, ///< Spikes went.
    shrink,  ///< `who` lost `amount`, but not as damage.
};

constexpr auto names_of(EventKind /*tag*/) {
    return std::array{"move",  "hit",   "block", "heal", "death",  "cast", "ray",   "wall",    "gold",
                      "spell", "spawn", "level", "win",  "hoard",  "omen", "boon",  "twist",   "mark",
                      "smash", "phase", "ward",  "stun", "immune", "drop", "spike", "flatten", "shrink"};
}

constexpr bool is_in_protocol(EventKind kind) {
    return kind < EventKind::ward;
}

struct Event {
    EventKind kind;
    Point at;
    Point from{};
    Actor who{};
    Actor what{};
    Health amount{};
    Point source{}; ///< For harm that is aimed at the player, this is the attacker's tile.

    bool hurts_player() const { return kind == EventKind::hit && who == the_player; }
    friend bool operator==(const Event&, const Event&) = default;
};

using Events = std::vector<Event>;

/// Returns the first event of a kind, or null.
inline const Event* first_of(const Events& events, EventKind kind) {
    const auto found = std::ranges::find(events, kind, &Event::kind);
    return found == events.end() ? nullptr : &*found;
}

inline bool has(const Events& events, EventKind kind) {
    return first_of(events, kind) != nullptr;
}

} // namespace brough::dungeon
