// Who is behind a danger mark, and what a monster may do. Like the marks, these try every outcome.
#pragma once

#include "brough/bot/dungeon/danger.hpp"

namespace brough::bot {

/// The monsters that hurt the player after an action, by the tiles that they stand on before it.
struct Threat {
    TileSet possible;
    TileSet certain;
    bool unavoidable = false; ///< One or another of them will.
};

/// If it gives up after `budget` parts of a turn, it names those that it has seen strike, and none as
/// certain.
Threat threat_of(const dungeon::Position& position, dungeon::Action action,
                 int budget = most_parts_of_a_turn);

/// What the monster on a tile may do in answer to any of the player's steps, but for striking.
struct Prospects {
    TileSet steps; ///< Where it may end up, if it moves.
    TileSet walls; ///< Those that it may open.
};

Prospects prospects_of(const dungeon::Position& position, Point tile);

/// The tiles on which the monster on a tile could strike the player, if it were awake and had the next move.
/// For a guardian, they are those on which it would mark the player.
TileSet reach_of(const dungeon::Position& position, Point tile);

} // namespace brough::bot
