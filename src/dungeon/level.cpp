#include "brough/dungeon/level.hpp"

#include "brough/core/floor_plan.hpp"

namespace brough::dungeon {
namespace {

constexpr int gold_per_level = 3;
constexpr int shortest_walk_to_exit = 4;

void lay_out(Position& position, Random& layout) {
    position.floor = generate_floor(layout);
    TileSet unused = position.floor;
    position.player.at = layout.take(unused);
    position.exit = layout.take(unused);
    position.gold = {};
    for (int count = 0; count < gold_per_level; ++count)
        position.gold.insert(layout.take(unused));
    position.monsters.clear();
    for (int count = 0; count <= position.level; ++count) {
        const MonsterKind kind = draw_monster(position.rules, layout);
        position.monsters.push_back(Monster::arrival(kind, layout.take(unused)));
    }
}

bool is_fair(const Position& position) {
    const TileSet start = TileSet::of(position.player.at);
    return !start.spread(position.floor, shortest_walk_to_exit - 1).contains(position.exit) &&
           (start.neighbours() & position.monster_tiles()).empty() &&
           (position.gold - start.spread(position.floor - TileSet::of(position.exit))).empty();
}

} // namespace

void deal_level(Position& position, Chance& chance) {
    Random layout = chance.next_layout(position.level);
    do
        lay_out(position, layout);
    while (!is_fair(position));
    position.player.facing = Direction::west;
    position.player.power = false;
    position.player.shield = 0;
    position.spawn_in = position.spawn_gap = first_spawn_gap;
}

void deal_hand(Position& position, Chance& chance) {
    Hand& hand = position.player.spells;
    for (auto* slot = hand.begin(); slot != hand.end(); ++slot) {
        do
            *slot = draw_spell(position.rules, chance.stream(Stream::hand));
        while (std::find(hand.begin(), slot, *slot) != slot);
    }
}

} // namespace brough::dungeon
