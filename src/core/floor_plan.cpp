#include "brough/core/floor_plan.hpp"

namespace brough {

TileSet generate_floor(Random& layout) {
    constexpr int wall_percent = 30;
    constexpr int fewest_tiles = 20;
    for (;;) {
        TileSet floor;
        for (const Point tile : TileSet::inner())
            if (layout.below(100) >= wall_percent)
                floor.insert(tile);
        if (floor.size() >= fewest_tiles && TileSet::of(floor.nth(0)).spread(floor) == floor)
            return floor;
    }
}

} // namespace brough
