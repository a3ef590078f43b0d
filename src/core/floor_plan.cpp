#include "brough/core/floor_plan.hpp"

namespace brough {

namespace {

/// Each inner tile, with probability exactly 0.3. Every tile draws a fraction, one binary digit at a
/// time and all tiles at once, until it is known to be below or above 0.3.
TileSet draw_walls(Random& layout) {
    TileSet walls;
    TileSet undecided = TileSet::inner();
    for (int tenths = 3; !undecided.empty(); tenths = 2 * tenths % 10) {
        const TileSet zeros = undecided & TileSet::from_bits(layout.next());
        const bool digit = tenths >= 5;
        walls |= digit ? zeros : TileSet{};
        undecided = digit ? undecided - zeros : zeros;
    }
    return walls;
}

} // namespace

TileSet generate_floor(Random& layout) {
    constexpr int fewest_tiles = 20;
    for (;;) {
        const TileSet floor = TileSet::inner() - draw_walls(layout);
        const bool has_lone_tile = !(floor - floor.neighbours()).empty(); // the usual fault, and a cheap test
        if (!has_lone_tile && !floor.empty() && TileSet::of(floor.nth(0)).spread(floor) == floor &&
            floor.size() >= fewest_tiles)
            return floor;
    }
}

} // namespace brough
