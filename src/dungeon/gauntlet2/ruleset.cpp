#include "brough/dungeon/gauntlet2/gauntlet2.hpp"

namespace brough::dungeon::gauntlet2 {
namespace {

struct TierStep {
    std::string_view text;
    int omen_level = 0; ///< The level that now brings an omen too, if one does.
    int from_level = 1; ///< The first level whose numbers it changes.
    void (*change)(Numbers&) = [](Numbers& /*numbers*/) {};
};

template <int Points>
void add_health(Numbers& numbers) {
    for (Numbers::Bonus& bonus : numbers.bonuses)
        bonus.health = 1_hp * Points;
}

void double_blows(Numbers& numbers) {
    for (Numbers::Bonus& bonus : numbers.bonuses)
        bonus.blow = 1_hp;
}

constexpr std::array first_omen_levels{2, 4, 5};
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

std::vector<Tier> ladder() {
    std::vector<Tier> tiers;
    for (Tier tier = Tier::on_every_level(first_numbers); const TierStep& step : steps) {
        std::for_each(tier.numbers.begin() + step.from_level - 1, tier.numbers.end(), step.change);
        tier.step = step.text;
        tiers.push_back(tier);
    }
    return tiers;
}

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

/// Each level has one order of the spells for everyone. A slot takes the first from its own place on that is
/// not held.
Spell spell_for_slot(const Position& position, Chance& chance, int slot) {
    InlineVector<Spell, most_spells> spells;
    for (int index = 0; index < length(position.rules.set->spells); ++index)
        spells.push_back(static_cast<Spell>(index));
    chance.shared_luck("hand", position.level).shuffle(spells);
    return *std::find_if(spells.begin() + slot, spells.end(),
                         [&](Spell spell) { return std::ranges::count(position.player.spells, spell) == 0; });
}

/// Chooses the guardian, and deals one spell more than the classic dungeon starts with.
void start_run(Position& position, const Chance& chance) {
    position.rules.guardian =
        static_cast<MonsterKind>(chance.shared_luck("guardian", 0).below(length(guardians())));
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

void cheap_mulligan(Turn& turn) {
    turn.deal_again();
    turn.drain_player_to(std::max(turn.position().player.hp - 1_hp, 1_hp), turn.weapon());
}

/// The classic quake deals twice this, and could clear a level or kill a guardian from across the map.
void light_quake(Turn& turn) {
    classic::shake(turn, 1_hp);
}

std::vector<SpellRow> spell_variants() {
    const auto reworded = [](std::string_view name, std::string_view detail) {
        SpellRow row = *std::ranges::find(classic::spells(), name, &SpellRow::name);
        row.detail = detail;
        return row;
    };
    return classic::spells_with(
        {{.name = "mulligan",
          .brief = "new map; never kills",
          .detail = "Deal this level anew, less the gold that you took. It costs 1 hp, but never your last.",
          .cast = cheap_mulligan},
         {.name = "quake",
          .brief = "walls hurt all",
          .detail = "Every creature, you too, takes 1 for each wall beside it.",
          .cast = light_quake},
         reworded("kingmaker", "Every monster heals 1, and gold appears under it, up to 4 on a level."),
         reworded("alchemy", "The inner walls beside you become floor, and gold, up to 4 on a level.")});
}

} // namespace

bool brings_omen(int tier, int level) {
    return std::ranges::count(first_omen_levels, level) > 0 ||
           std::ranges::count(std::span{steps}.first(static_cast<std::size_t>(tier)), level,
                              &TierStep::omen_level) > 0;
}

const Ruleset& ruleset() {
    static const std::vector<SpellRow> spells = spell_variants();
    static const Ruleset ruleset{
        .mode = "gauntlet",
        .version = 2,
        .monsters = classic::monsters(),
        .spells = spells,
        .guardians = guardians(),
        .twists = {{forms(), omens()}, {boons()}},
        .first_tier = 1,
        .tiers = ladder(),
        .calls_wait = true,
        .dealing = {.luck = [](Seed seed, int tier) { return hash_of(seed, tier, 2); },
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

} // namespace brough::dungeon::gauntlet2
