#pragma once

#include "brough/view/kit/grid.hpp"

namespace brough::view {

/// The sizes that drawings come in, which are those of the board's tiles.
inline constexpr Size small_figure{7, 3};
inline constexpr Size middle_figure{9, 4};
inline constexpr Size large_figure{13, 6};

/// Paints the drawing for a symbol such as `B` or `[>]`. Its blanks leave what is under them.
void draw_figure(Grid& grid, Point corner, Size size, std::string_view symbol, Ink ink, bool asleep = false);

} // namespace brough::view
