#pragma once

#include "brough/view/kit/board.hpp"

namespace brough::view {

/// On a large board, fills a tile with the drawing of whatever has a glyph, if it has one. The glyph's own
/// cell and those beside it are for the caller, and so is the last row under a creature.
void draw_figure(Grid& grid, const Board& board, Point tile, char glyph, Ink ink, bool asleep = false);

/// The player on a heap of their gold, for a win.
Lines triumph(int gold, bool large);

} // namespace brough::view
