#include "brough/dungeon/level.hpp"

#include "brough/core/floor_plan.hpp"
#include "brough/dungeon/gauntlet.hpp"

namespace brough::dungeon {
namespace {

constexpr int gold_per_level = 3;
constexpr int shortest_walk_to_exit = 4;

void lay_out(Position& position, const Numbers& numbers, Random& layout) {
    position.floor = generate_floor(layout);
    TileSet unused = position.floor;
    position.player.at = layout.take(unused);
    position.exit = layout.take(unused);
    position.gold = {};
    for (int count = 0; count < gold_per_level; ++count)
        position.gold.insert(layout.take(unused));
    position.monsters.clear();
    for (int count = 0; count < position.level + numbers.extra_monsters; ++count) {
        const MonsterKind kind = draw_monster(position.rules, layout);
        position.monsters.push_back({.kind = kind,
                                     .at = layout.take(unused),
                                     .hp = numbers.health_of(kind),
                                     .arriving = arrival_turns});
    }
    position.hoard = position.rules.gauntlet() ? TileSet::of(layout.take(unused)) : TileSet{};
}

bool is_fair(const Position& position) {
    const TileSet start = TileSet::of(position.player.at);
    return !start.spread(position.floor, shortest_walk_to_exit - 1).contains(position.exit) &&
           (start.neighbours() & position.monster_tiles()).empty() &&
           ((position.gold | position.hoard) - start.spread(position.floor - TileSet::of(position.exit)))
               .empty();
}

} // namespace

[[gnu::flatten]] void deal_level(Position& position, Chance& chance) {
    Random layout = chance.next_layout(position.level);
    const Numbers numbers = position.numbers();
    do
        lay_out(position, numbers, layout);
    while (!is_fair(position));
    for (int count = 0; count < numbers.monsters_spared; ++count)
        position.monsters.pop_back();
    position.player.facing = Direction::west;
    position.player.power = false;
    position.player.shield = 0;
    position.spawn_in = position.spawn_gap = numbers.first_spawn_gap;
}

Spell deal_spell(const Position& position, Chance& chance, int slot) {
    return position.rules.gauntlet() ? spell_for_slot(position, chance, slot)
                                     : draw_spell(position.rules, chance.stream(Stream::hand));
}

void deal_hand(Position& position, Chance& chance) {
    Hand& hand = position.player.spells;
    for (int slot = 0; slot < hand.size(); ++slot) {
        do
            hand[slot] = deal_spell(position, chance, slot);
        while (std::count(hand.begin(), &hand[slot], hand[slot]) > 0);
    }
}

} // namespace brough::dungeon
