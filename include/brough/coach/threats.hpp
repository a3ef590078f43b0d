// Finds which monsters are behind a danger mark, and what a monster may do. These functions try every
// outcome.
#pragma once

#include "brough/bot/dungeon/danger.hpp"
#include "brough/dungeon/actor.hpp"

namespace brough::coach {

/// The monsters that do something on some outcomes of a turn, and on all of them. Each is identified by the
/// tile that it stands on before the turn.
struct Culprits {
    TileSet possible;
    TileSet certain;
    bool unavoidable = false; ///< True if on every outcome at least one of them does it.
};

/// Something other than a monster's blow that can harm the player: spikes, an explosion or the player's own
/// spell.
struct Hazard {
    dungeon::Actor cause;
    bool warded; ///< The ward stops it.
    bool certain = true;
};

/// All the harm that may come to the player after an action.
struct Threat {
    Culprits strikers;
    Culprits warded;    ///< These monsters' blows spend the player's ward.
    Culprits exploding; ///< These monsters harm the player, or spend the ward, as they die.
    InlineVector<Hazard, 8> hazards;
    bool complete =
        true; ///< It is false if the budget ran out. Nothing is then certain, and more may be possible.

    /// Returns every monster that has a part in the threat.
    TileSet monsters() const { return strikers.possible | warded.possible | exploding.possible; }
    bool may_spend_ward() const {
        return !warded.possible.empty() || std::ranges::any_of(hazards, &Hazard::warded);
    }
};

Threat threat_of(const dungeon::Position& position, dungeon::Action action,
                 int budget = bot::most_parts_of_a_turn);

/// If every step could cost a hit point, returns the monsters that could strike or that stand in the way.
/// Otherwise it returns none.
TileSet trap_in(const dungeon::Position& position);

/// True for a monster that takes one step for each of the player's, and is an even number of steps away.
/// While the player only walks, such a monster will be the one to strike first.
bool has_parity(const dungeon::Position& position, const dungeon::Monster& monster);

/// Returns the tile that the player stands on after a step: the next tile, the one beyond a wall that is
/// vaulted, or after an attack or a dig, the same one.
Point landing_of(const dungeon::Position& position, Direction direction);

/// What one monster may do, apart from striking, in answer to any step of the player's.
struct Prospects {
    TileSet steps; ///< The tiles that it may move to.
    TileSet walls; ///< The walls that it may open.
};

Prospects prospects_of(const dungeon::Position& position, Point tile);

/// The tiles on which the monster on a tile could strike the player, if it were awake and had the next move.
/// For a guardian, they are those on which it would mark the player.
TileSet reach_of(const dungeon::Position& position, Point tile);

} // namespace brough::coach
