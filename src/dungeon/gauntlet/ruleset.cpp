// The newest gauntlet: its tiers, its spells, how it deals and how it scores.

#include "brough/dungeon/gauntlet/gauntlet.hpp"
#include "brough/dungeon/revision.hpp"

namespace brough::dungeon::gauntlet {
namespace {

constexpr Numbers first_numbers{.most_slots = 5, .extra_monsters = 2, .guardian_health = 6_hp};

constexpr std::array<TierStep, last_tier> steps{{
    {.text = "Three omens. On level 6, monsters have 1 extra hp.", .from_level = 6, .change = add_health<1>},
    {.text = "A fourth omen, on level 3.", .omen_level = 3},
    {.text = "Monsters have the extra hp from level 4.", .from_level = 4, .change = add_health<1>},
    {.text = "One more monster on each level.", .change = [](Numbers& numbers) { ++numbers.extra_monsters; }},
    {.text = "A fifth omen, on level 1.", .omen_level = 1},
    {.text = "New monsters come after 10 turns, not 15.",
     .change = [](Numbers& numbers) { numbers.first_spawn_gap = 10; }},
    {.text = "One more monster again, from level 5.",
     .from_level = 5,
     .change = [](Numbers& numbers) { ++numbers.extra_monsters; }},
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
    const auto spells = spells_of_level(position, chance);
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
    hash_all_but_phase(position, hash);
    hash.add(position.guardian_phase);
}

/// The classic quake deals twice this, and could clear a level or kill a guardian from across the map.
void light_quake(Turn& turn) {
    classic::shake(turn, 1_hp);
}

void costly_mulligan(Turn& turn) {
    turn.deal_again();
    turn.drain_player_to(std::max(turn.position().player.hp - 1_hp, 1_hp), turn.weapon());
}

/// Returns the classic dungeon's spells, of which four are changed.
std::vector<SpellRow> gauntlet_spells() {
    std::vector<SpellRow> spells = classic::spells();
    row_named(spells, "quake").detail = "Every creature, you too, takes 1 for each wall or edge beside it.";
    row_named(spells, "quake").cast = light_quake;
    row_named(spells, "mulligan") = {.name = "mulligan",
                                     .brief = "new map; never kills",
                                     .detail = "Deal this level anew, less the gold that you took. It costs "
                                               "1 hp, even through a shield, but never your last.",
                                     .cast = costly_mulligan};
    row_named(spells, "kingmaker").detail =
        "Every monster heals 1, and gold appears under it, from the level's 4 spare gold.";
    row_named(spells, "alchemy").detail =
        "The inner walls beside you become floor, and gold, from the level's 4 spare gold.";
    return spells;
}

TwistTable all_twists() {
    TwistRows twists;
    revise(twists.omens, forms());
    revise(twists.omens, omens());
    revise(twists.boons, boons());
    return TwistTable{twists};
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

InlineVector<Spell, most_spells> spells_of_level(const Position& position, const Chance& chance) {
    InlineVector<Spell, most_spells> spells;
    for (int index = 0; index < length(position.rules.set->spells); ++index)
        spells.push_back(static_cast<Spell>(index));
    chance.shared_luck("hand", position.level).shuffle(spells);
    return spells;
}

void hash_all_but_phase(const Position& position, Hash& hash) {
    hash.add(position.rules.tier, position.rules.guardian.value_or(MonsterKind{}), position.twists().bits(),
             position.spent.bits());
    hash.add(position.hoard.bits(), position.spikes.bits(), position.marked.bits(), position.spare_gold);
    hash.add(position.guardian() == nullptr ? Point{} : position.guardian()->at);
    for (const Twist twist : position.offer)
        hash.add(twist);
    for (const Twist twist : position.prices)
        hash.add(twist);
}

const Ruleset& ruleset() {
    static const Ruleset ruleset{
        .mode = "gauntlet",
        .version = 3,
        .monsters = classic::monsters(),
        .spells = gauntlet_spells(),
        .guardians = {guardians().begin(), guardians().end()},
        .twists = all_twists(),
        .first_tier = 1,
        .tiers = ladder(first_numbers, steps),
        .calls_wait = true,
        .guardian_ends_run = true,
        .shelters_newcomers = true,
        .attacks_always_stun = true,
        .dealing = {.luck = [](Seed seed, int tier, int version) { return hash_of(seed, tier, version); },
                    .run = start_run,
                    .level = deal_map,
                    .carry_over = carry_over,
                    .spell = spell_for_slot,
                    .hand = refill_empty_slots,
                    .keeps_spells = true,
                    .offer = deal_offer},
        .scoring = {.hoard = 3, .refusal = 3, .win_doubles = true, .made_gold = 4},
        .hash_extras = hash_extras};
    return ruleset;
}

} // namespace brough::dungeon::gauntlet
