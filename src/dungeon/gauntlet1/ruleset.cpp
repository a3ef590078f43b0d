#include "brough/dungeon/gauntlet1/gauntlet1.hpp"
#include "brough/dungeon/revision.hpp"

namespace brough::dungeon::gauntlet1 {
namespace {

constexpr std::array budgets{0, 24, 34, 44, 53, 60, 63, 66, 69, 72, 75};
/// Omens come into force between level 1 and this level, spread evenly by weight.
constexpr int last_waking = 5;

/// Spends the tier's budget on omens, and chooses the level on which each comes into force.
void deal_omens(Position& position, const Chance& chance) {
    Rules& rules = position.rules;
    Random random = chance.shared_luck("omens", 0);
    const int budget = budget_of(rules.tier);
    for (int spent = 0; spent != budget;) {
        rules.awake = {};
        spent = 0;
        for (const Twist omen : gauntlet::shuffled(rules.set->twists.omens(), random)) {
            if (spent + rules.row(omen).weight <= budget) {
                rules.add_omen(omen, 1 + last_waking * spent / budget);
                spent += rules.row(omen).weight;
            }
        }
    }
}

void deal_map(Position& position, const Numbers& numbers, Random& layout) {
    do {
        TileSet unused = classic::lay_out(position, numbers, layout);
        position.hoard = TileSet::of(layout.take(unused));
    } while (!classic::is_fair(position));
    for (int count = 0; count < numbers.monsters_spared; ++count)
        position.monsters.pop_back();
}

void leave_hoard_taken(const Position& before, Position& after) {
    if (before.hoard.empty())
        after.hoard = {};
}

Spell deal_spell(const Position& position, Chance& chance, int slot) {
    return gauntlet::spells_of_level(position, chance)[slot];
}

/// Offers boons that the player does not hold.
void deal_offer(Position& position, const Chance& chance) {
    const Rules& rules = position.rules;
    Random random = chance.shared_luck("offer", position.level);
    for (const Twist boon : gauntlet::shuffled(rules.set->twists.boons(), random))
        if (!position.offer.full() && !rules.boons.contains(boon) &&
            position.level <= rules.row(boon).last_offer)
            position.offer.push_back(boon);
}

void hash_extras(const Position& position, Hash& hash) {
    hash.add(position.rules.tier, position.twists().bits(), position.spent.bits(), position.hoard.bits());
    for (const Twist boon : position.offer)
        hash.add(boon);
}

void loud_quake(Turn& turn) {
    classic::quake(turn);
    turn.call_monsters(1);
}

void change_spells(std::vector<SpellRow>& spells) {
    std::vector<SpellRow> classic_spells = classic::spells();
    for (const std::string_view name : {"kingmaker", "alchemy"})
        row_named(spells, name) = row_named(classic_spells, name);
    row_named(spells, "quake") = {
        .name = "quake",
        .brief = "walls hurt all; loud",
        .detail = "Every creature, you too, takes 2 for each wall or edge beside it. It calls a monster.",
        .cast = loud_quake};
    row_named(spells, "mulligan").brief = "new map, for 1 hp";
    row_named(spells, "mulligan").detail =
        "Deal this level anew. It costs 1 hp, even through a shield, but never your last.";
}

Ruleset version_before(Ruleset rules) {
    rules.version = 1;
    change_spells(rules.spells);
    rules.guardians.clear();
    TwistRows twists;
    revise(twists.omens, omens());
    revise(twists.boons, boons());
    rules.twists = TwistTable{twists};
    rules.tiers = std::vector(last_tier, Tier::on_every_level({.gold_per_slot = 5, .extra_monsters = 2}));
    rules.dealing = {.luck = [](Seed seed, int tier, int /*version*/) { return hash_of(seed, tier); },
                     .run = deal_omens,
                     .level = deal_map,
                     .carry_over = leave_hoard_taken,
                     .spell = deal_spell,
                     .hand = classic::deal_whole_hand,
                     .offer = deal_offer};
    rules.scoring.made_gold.reset();
    rules.hash_extras = hash_extras;
    return rules;
}

} // namespace

int budget_of(int tier) {
    return budgets.at(static_cast<std::size_t>(tier));
}

const Ruleset& ruleset() {
    static const Ruleset ruleset = version_before(gauntlet2::ruleset());
    return ruleset;
}

} // namespace brough::dungeon::gauntlet1
