#include "brough/core/floor_plan.hpp"
#include "brough/dungeon/classic/classic.hpp"

namespace brough::dungeon {
namespace classic {
namespace {

constexpr int gold_per_level = 3;
constexpr int shortest_walk_to_exit = 4;

[[gnu::flatten]] void deal_map(Position& position, const Numbers& numbers, Random& layout) {
    do
        lay_out(position, numbers, layout);
    while (!is_fair(position));
}

Spell deal_spell(const Position& position, Chance& chance, int /*slot*/) {
    return static_cast<Spell>(chance.stream(Stream::hand).below(length(position.rules.set->spells)));
}

} // namespace

TileSet lay_out(Position& position, const Numbers& numbers, Random& layout) {
    position.floor = generate_floor(layout);
    TileSet unused = position.floor;
    position.player.at = layout.take(unused);
    position.exit = layout.take(unused);
    position.gold = {};
    for (int count = 0; count < gold_per_level; ++count)
        position.gold.insert(layout.take(unused));
    position.monsters.clear();
    for (int count = 0; count < position.level + numbers.extra_monsters; ++count) {
        const auto kind = static_cast<MonsterKind>(layout.below(length(position.rules.set->monsters)));
        position.monsters.push_back({.kind = kind,
                                     .at = layout.take(unused),
                                     .hp = position.rules.row(kind).health + numbers.bonus(kind).health,
                                     .arriving = arrival_turns});
    }
    return unused;
}

bool is_fair(const Position& position) {
    const TileSet start = TileSet::of(position.player.at);
    return !start.spread(position.floor, shortest_walk_to_exit - 1).contains(position.exit) &&
           (start.neighbours() & position.monster_tiles()).empty() &&
           (position.treasure() - start.spread(position.floor - TileSet::of(position.exit))).empty();
}

void deal_whole_hand(Position& position, Chance& chance) {
    Hand& hand = position.player.spells;
    for (int slot = 0; slot < hand.size(); ++slot) {
        do
            hand[slot] = position.rules.set->dealing.spell(position, chance, slot);
        while (std::count(hand.begin(), &hand[slot], hand[slot]) > 0);
    }
}

} // namespace classic

const Ruleset& classic_rules() {
    static const Ruleset ruleset{
        .mode = "classic",
        .version = 1,
        .monsters = classic::monsters(),
        .spells = classic::spells(),
        .tiers = {Tier{}},
        .dealing = {.luck = [](Seed seed, int /*tier*/, int /*version*/) { return seed; },
                    .level = classic::deal_map,
                    .spell = classic::deal_spell,
                    .hand = classic::deal_whole_hand}};
    return ruleset;
}

} // namespace brough::dungeon
