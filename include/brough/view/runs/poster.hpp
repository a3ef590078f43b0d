#pragma once

#include "brough/journal/run.hpp"
#include "brough/view/kit/grid.hpp"

namespace brough::view {

/// The rows that a poster needs.
inline constexpr int least_poster_height = 13;

/// Draws the picture of a finished run of the dungeon or the chase: a word in large letters, what killed the
/// player or what they killed, and their boons. `caption` goes in its top wall.
void draw_poster(Grid& grid, Point corner, Size size, const journal::Run& run, const Span& caption);

} // namespace brough::view
