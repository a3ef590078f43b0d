// Finds which monsters are behind a danger mark, and what a monster may do. These functions try every
// outcome.
#pragma once

#include "brough/bot/dungeon/danger.hpp"

namespace brough::bot {

/// The monsters that hurt the player after an action, identified by the tiles that they stand on before it.
struct Threat {
    TileSet possible;
    TileSet certain;
    bool unavoidable = false; ///< True if on every outcome at least one of them strikes.
};

/// If `budget` nodes are not enough, the result has the monsters seen to strike so far, and none as certain.
Threat threat_of(const dungeon::Position& position, dungeon::Action action,
                 int budget = most_parts_of_a_turn);

/// What one monster may do, apart from striking, in answer to any step of the player's.
struct Prospects {
    TileSet steps; ///< The tiles that it may move to.
    TileSet walls; ///< The walls that it may open.
};

Prospects prospects_of(const dungeon::Position& position, Point tile);

/// The tiles on which the monster on a tile could strike the player, if it were awake and had the next move.
/// For a guardian, they are those on which it would mark the player.
TileSet reach_of(const dungeon::Position& position, Point tile);

} // namespace brough::bot
