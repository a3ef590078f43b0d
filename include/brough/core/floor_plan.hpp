#pragma once

#include "brough/core/random.hpp"
#include "brough/core/tile_set.hpp"

namespace brough {

/// The passable tiles of a new board: at least twenty, all connected.
TileSet generate_floor(Random& layout);

} // namespace brough
