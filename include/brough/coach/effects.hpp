// One thing that the player's action does before the monsters move, worked out by playing the rules.
#pragma once

#include "brough/dungeon/action.hpp"
#include "brough/dungeon/event.hpp"

#include <vector>

namespace brough::coach {

struct Effect {
    enum class Kind : std::uint8_t {
        wins,
        exits,
        deals_again,
        leaves_at, ///< A new map leaves the player with `amount` half hit points.
        kills,
        hits_and_stuns,
        hits,
        scatters,
        stuns,
        drives_back,
        takes_gold,
        takes_hoard,
        earns_spell,
        heals_player, ///< The amount is in half hit points.
        shields,
        empowers,
        comes_back,
        copies,
        carries,
        teleports,
        hurts_player, ///< The amount is in half hit points.
        kills_player,
        makes_gold,
        opens_walls,
        heals_monsters,
        calls,
    };

    Kind kind{};
    TileSet monsters{}; ///< The tiles of the monsters that it acts on.
    int amount = 0;

    bool is_any(std::initializer_list<Kind> kinds) const { return std::ranges::count(kinds, kind) > 0; }

    friend bool operator==(const Effect&, const Effect&) = default;
};

/// The effects that help the player come first.
using Effects = std::vector<Effect>;

/// Lists the effects that an action has on every outcome of chance.
Effects effects_of(const dungeon::Position& position, dungeon::Action action);

/// Returns the first effect that is of one of some kinds, or null.
const Effect* find_effect(const Effects& effects, std::initializer_list<Effect::Kind> kinds);

/// Returns the boons without which an action would not have an effect, or not on all of its monsters.
dungeon::TwistSet boons_behind(const dungeon::Position& position, dungeon::Action action,
                               const Effect& effect);

/// Returns the rays, opened walls, blows and healing that a spell brings on every outcome, for drawing before
/// it is cast. Each creature's events are on the tile where it stands now.
dungeon::Events preview(const dungeon::Position& position, dungeon::Action cast);

} // namespace brough::coach
