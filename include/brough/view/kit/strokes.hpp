// The strokes that a turn's show paints over a finished board, in the dungeon and in the chase.
#pragma once

#include "brough/view/kit/board.hpp"

namespace brough::view {

/// A small picture that is centred on a tile. A small board shows the middle of its middle row.
using Sprite = std::array<std::string_view, 3>;

/// Clears a tile, and paints a sprite on it.
void paint_sprite(Grid& grid, const Board& board, Point tile, const Sprite& sprite, Ink ink);
/// Paints a short text, such as "-1", on a tile's top row.
void paint_tag(Grid& grid, const Board& board, Point tile, const Span& tag);
/// Shifts a tile's drawing a little toward another tile.
void lean(Grid& grid, const Board& board, Point tile, Point toward);
/// Paints an arrow on the edge of a tile that faces another.
void point_at(Grid& grid, const Board& board, Point tile, Point target);

} // namespace brough::view
