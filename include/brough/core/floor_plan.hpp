#pragma once

#include "brough/core/random.hpp"
#include "brough/core/tile_set.hpp"

namespace brough {

/// Returns the floor tiles of a new random board. There are at least twenty, and all are connected.
TileSet generate_floor(Random& layout);

} // namespace brough
