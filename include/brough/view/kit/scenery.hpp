#pragma once

#include "brough/view/kit/grid.hpp"

namespace brough::view {

/// Returns a name such as "The Mossy Vault".
std::string_view name_of(Scenery scenery);

/// Lays the dark page that a drawn board, its cards and its posters lie on.
void lay_page(Grid& grid);
/// Paints the top of a wall. Its texture runs on from one wall to the next.
void paint_top(Grid& grid, Scenery scenery, Point corner, Size size);
/// Paints one row of the shaded face of a wall.
void paint_face(Grid& grid, Scenery scenery, Point corner, int width);
/// Writes a line on a wall, with a blank on each side of it.
void write_plaque(Grid& grid, Point at, const Line& line);

} // namespace brough::view
