#include "brough/dungeon/gauntlet1/gauntlet1.hpp"
#include "brough/dungeon/gauntlet2/gauntlet2.hpp"
#include "brough/dungeon/revision.hpp"

namespace brough::dungeon::gauntlet2 {
namespace {

constexpr Numbers first_numbers{.most_slots = 5, .extra_monsters = 2};

constexpr std::array<TierStep, last_tier> steps{{
    {.text = "Three omens. From level 4, monsters have 1 extra hp.",
     .from_level = 4,
     .change = add_health<1>},
    {.text = "A fourth omen, on level 3.", .omen_level = 3},
    {.text = "Extra hp from level 3, and the guardian has 2 more.",
     .from_level = 3,
     .change =
         [](Numbers& numbers) {
             add_health<1>(numbers);
             numbers.guardian_health = 9_hp;
         }},
    {.text = "One more monster on each level.", .change = [](Numbers& numbers) { ++numbers.extra_monsters; }},
    {.text = "From level 5, monsters have 2 extra hp.", .from_level = 5, .change = add_health<2>},
    {.text = "A fifth omen, on level 1.", .omen_level = 1},
    {.text = "New monsters come after 10 turns, not 15.",
     .change = [](Numbers& numbers) { numbers.first_spawn_gap = 10; }},
    {.text = "From level 5, monsters hit for 2.", .from_level = 5, .change = double_blows},
    {.text = "A sixth omen, on level 6.", .omen_level = 6},
    {.text = "Exits do not heal.", .change = [](Numbers& numbers) { numbers.exit_heals = 0_hp; }},
}};

/// A new map brings back no gold that was taken, and does not heal or revive the guardian.
void carry_over(const Position& before, Position& after) {
    if (before.hoard.empty())
        after.hoard = {};
    while (after.gold.size() > before.gold.size())
        after.gold.erase(after.gold.nth(0));
    after.spare_gold = before.spare_gold;
    for (Monster& monster : after.monsters)
        if (monster.guardian)
            monster.hp = before.guardian() == nullptr ? 0_hp : before.guardian()->hp;
    after.monsters.erase_if([](const Monster& monster) { return !monster.hp.any(); });
}

/// A slot is dealt the spell at its own place in the level's order. If the player holds that one, it gets the
/// next that they do not hold.
Spell spell_for_slot(const Position& position, Chance& chance, int slot) {
    const auto spells = gauntlet1::spells_of_level(position, chance);
    return *std::find_if(spells.begin() + slot, spells.end(),
                         [&](Spell spell) { return std::ranges::count(position.player.spells, spell) == 0; });
}

/// Chooses the guardian, and deals one spell more than the classic dungeon starts with.
void start_run(Position& position, const Chance& chance) {
    position.rules.guardian = static_cast<MonsterKind>(
        chance.shared_luck("guardian", 0).below(length(position.rules.set->guardians)));
    Chance luck = chance;
    position.player.spells.push_back(spell_for_slot(position, luck, 0));
}

void refill_empty_slots(Position& position, Chance& chance) {
    Hand& hand = position.player.spells;
    for (int slot = 0; slot < hand.size(); ++slot)
        if (!hand[slot])
            hand[slot] = spell_for_slot(position, chance, slot);
}

void hash_extras(const Position& position, Hash& hash) {
    hash.add(position.rules.tier, position.rules.guardian.value_or(MonsterKind{}), position.twists().bits(),
             position.spent.bits());
    hash.add(position.hoard.bits(), position.spikes.bits(), position.marked.bits(), position.spare_gold);
    hash.add(position.guardian() == nullptr ? Point{} : position.guardian()->at);
    for (const Twist twist : position.offer)
        hash.add(twist);
    for (const Twist twist : position.prices)
        hash.add(twist);
}

/// The classic quake deals twice this, and could clear a level or kill a guardian from across the map.
void light_quake(Turn& turn) {
    classic::shake(turn, 1_hp);
}

void change_spells(std::vector<SpellRow>& spells) {
    row_named(spells, "quake") = {.name = "quake",
                                  .brief = "walls hurt all",
                                  .detail = "Every creature, you too, takes 1 for each wall beside it.",
                                  .cast = light_quake};
    row_named(spells, "mulligan").brief = "new map; never kills";
    row_named(spells, "mulligan").detail =
        "Deal this level anew, less the gold that you took. It costs 1 hp, but never your last.";
    row_named(spells, "kingmaker").detail =
        "Every monster heals 1, and gold appears under it, up to 4 on a level.";
    row_named(spells, "alchemy").detail =
        "The inner walls beside you become floor, and gold, up to 4 on a level.";
}

Ruleset changes_to(Ruleset rules) {
    rules.version = 2;
    change_spells(rules.spells);
    revise(rules.guardians, guardians());
    TwistRows twists;
    revise(twists.omens, forms());
    revise(twists.omens, omens());
    revise(twists.boons, boons());
    rules.twists = TwistTable{twists};
    rules.tiers = ladder(first_numbers, steps);
    rules.dealing = {.luck = [](Seed seed, int tier, int version) { return hash_of(seed, tier, version); },
                     .run = start_run,
                     .level = deal_map,
                     .carry_over = carry_over,
                     .spell = spell_for_slot,
                     .hand = refill_empty_slots,
                     .keeps_spells = true,
                     .offer = deal_offer};
    rules.scoring.made_gold = 4;
    rules.hash_extras = hash_extras;
    return rules;
}

} // namespace

std::vector<Tier> ladder(const Numbers& first, std::span<const TierStep> tier_steps) {
    std::vector<Tier> tiers;
    Tier tier = Tier::on_every_level(first);
    for (const std::size_t level : {2U, 4U, 5U})
        tier.numbers[level - 1].offer_brings_omen = true;
    for (const TierStep& step : tier_steps) {
        std::for_each(tier.numbers.begin() + step.from_level - 1, tier.numbers.end(), step.change);
        if (step.omen_level > 0)
            tier.numbers[static_cast<std::size_t>(step.omen_level) - 1].offer_brings_omen = true;
        tier.step = step.text;
        tiers.push_back(tier);
    }
    return tiers;
}

const Ruleset& ruleset() {
    static const Ruleset ruleset = changes_to(gauntlet1::ruleset());
    return ruleset;
}

} // namespace brough::dungeon::gauntlet2
