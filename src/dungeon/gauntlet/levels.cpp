// How a level is laid out: its floor plan, and what stands on it.

#include "brough/core/floor_plan.hpp"
#include "brough/dungeon/gauntlet/gauntlet.hpp"

namespace brough::dungeon::gauntlet {
namespace {

constexpr int gold_per_level = 3;
constexpr int shortest_walk_to_exit = 6;
constexpr int shortest_walk_to_hoard = 4;

template <typename Test>
TileSet tiles_where(Test test) {
    TileSet tiles;
    for (const Point tile : TileSet::inner())
        if (test(tile))
            tiles.insert(tile);
    return tiles;
}

/// Removes `count` random tiles from a set.
TileSet thinned(TileSet tiles, int count, Random& layout) {
    for (; count > 0; --count)
        layout.take(tiles);
    return tiles;
}

TileSet grid_of_pillars() {
    return tiles_where([](Point tile) { return tile.x % 2 == 0 && tile.y % 2 == 0; });
}

TileSet pillars(Random& layout) {
    const TileSet floor = TileSet::inner() - thinned(grid_of_pillars(), 2, layout);
    return thinned(floor, 2, layout);
}

TileSet corridors(Random& layout) {
    const TileSet links = grid_of_pillars().neighbours();
    return (TileSet::inner() - grid_of_pillars() - links) | thinned(links, 5, layout);
}

TileSet ring_road(Random& layout) {
    const int x = 3 + layout.below(3);
    const Point middle{x, 3 + layout.below(3)};
    return thinned(tiles_where([&](Point tile) { return kings_moves(tile, middle) > 1; }), 3, layout);
}

TileSet rooms(Random& layout) {
    const int x = 3 + layout.below(3);
    const Point crossing{x, 3 + layout.below(3)};
    TileSet floor = tiles_where([&](Point tile) { return tile.x != crossing.x && tile.y != crossing.y; });
    for (const Direction direction : directions) {
        const TileSet wall =
            tiles_where([&](Point tile) { return direction_to(crossing, tile) == direction; });
        floor.insert(layout.pick(wall));
    }
    return floor;
}

/// The last level uses only the first `roomy_plans` of these, which leave room to dodge a guardian.
constexpr std::array floor_plans{pillars, rooms, ring_road, corridors, generate_floor};
constexpr int roomy_plans = 3;

/// Removes and returns a random unused tile that is at least `steps` from the player, if there is one.
std::optional<Point> take_beyond(const Position& position, int steps, TileSet& unused, Random& layout) {
    const TileSet far = unused - position.within_walk(steps - 1);
    if (far.empty())
        return std::nullopt;
    const Point tile = layout.pick(far);
    unused.erase(tile);
    return tile;
}

/// Places the monsters too far away to strike in the first three turns, and returns false if there is no room
/// for that. Their kinds come from a shuffled deck, so that every level has a mix.
bool place_monsters(Position& position, const Numbers& numbers, TileSet unused, Random& layout) {
    position.monsters.clear();
    if (position.level == last_level && position.rules.guardian)
        position.monsters.push_back({.kind = *position.rules.guardian,
                                     .at = position.exit,
                                     .hp = numbers.guardian_health,
                                     .guardian = true,
                                     .arriving = arrival_turns});
    auto deck = position.rules.set->kinds();
    layout.shuffle(deck);
    for (int count = 0; position.monsters.size() < position.level + numbers.extra_monsters; ++count) {
        const MonsterKind kind = deck[count % deck.size()];
        const auto tile = take_beyond(position, 2 * position.rules.row(kind).reach + 2, unused, layout);
        if (!tile)
            return false;
        position.monsters.push_back(
            {.kind = kind, .at = *tile, .hp = position.health_of(kind), .arriving = arrival_turns});
    }
    return true;
}

/// Puts the player, the exit, the gold and the monsters on a floor. Returns false if that does not make a
/// fair level.
bool furnish(Position& position, const Numbers& numbers, Random& layout) {
    TileSet unused = position.floor;
    position.player.at = layout.take(unused);
    const TileSet start = TileSet::of(position.player.at);
    if (start.spread(position.floor) != position.floor || (start.neighbours() & position.floor).size() < 2)
        return false;
    const auto exit = take_beyond(position, shortest_walk_to_exit, unused, layout);
    const auto hoard = take_beyond(position, shortest_walk_to_hoard, unused, layout);
    if (!exit || !hoard)
        return false;
    position.exit = *exit;
    position.hoard = TileSet::of(*hoard);
    position.gold = {};
    unused = unused - start.neighbours();
    for (int count = 0; count < gold_per_level; ++count)
        position.gold.insert(layout.take(unused));
    return place_monsters(position, numbers, unused, layout) && classic::is_fair(position);
}

} // namespace

void deal_map(Position& position, const Numbers& numbers, Random& layout) {
    const auto plan = floor_plans[static_cast<std::size_t>(
        layout.below(position.level == last_level ? roomy_plans : length(floor_plans)))];
    do
        position.floor = plan(layout);
    while (!furnish(position, numbers, layout));
    position.spikes = position.marked = {};
    position.spare_gold = position.rules.set->scoring.made_gold.value();
}

} // namespace brough::dungeon::gauntlet
