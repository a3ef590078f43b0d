#pragma once

#include "brough/view/dungeon/dungeon_view.hpp"

namespace brough::view {

/// Draws the terrain and everything on it. `last_turn` leaves still marks of what it did.
void draw_tiles(Grid& grid, const Board& board, const dungeon::Position& position,
                const DungeonOverlay& overlay, const dungeon::Events& last_turn = {});

} // namespace brough::view
