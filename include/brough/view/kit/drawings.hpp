#pragma once

#include "brough/view/kit/board.hpp"

namespace brough::view {

/// On a large board, paints a tile with the drawing for a symbol such as `B` or `[>]`, if there is one. The
/// caller then writes the symbol in its middle.
void draw_figure(Grid& grid, const Board& board, Point tile, std::string_view symbol, Ink ink,
                 bool asleep = false);

/// Returns the picture for a win, which shows the player on a heap of their gold.
Lines triumph(int gold, bool large);

} // namespace brough::view
