#include "brough/core/floor_plan.hpp"

namespace brough {

namespace {

/// Makes each inner tile a wall with probability exactly 0.3.
///
/// Think of each tile as drawing a random binary fraction. One 64-bit draw gives every tile its next digit,
/// which is compared with the same digit of 0.3. A tile is decided as soon as the two differ.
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
        // This cheap test rejects most bad floors before the flood fill.
        const bool has_lone_tile = !(floor - floor.neighbours()).empty();
        if (!has_lone_tile && !floor.empty() && TileSet::of(floor.nth(0)).spread(floor) == floor &&
            floor.size() >= fewest_tiles)
            return floor;
    }
}

} // namespace brough
