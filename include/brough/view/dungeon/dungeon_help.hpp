#pragma once

#include "brough/view/kit/grid.hpp"

namespace brough::view {

// The dungeon's pages of help, wrapped to a width.
Lines dungeon_help(int width);
Lines monster_help(int width);
Lines spell_help(int width);

} // namespace brough::view
