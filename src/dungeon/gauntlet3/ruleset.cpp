#include "brough/dungeon/gauntlet2/gauntlet2.hpp"
#include "brough/dungeon/gauntlet3/gauntlet3.hpp"
#include "brough/dungeon/revision.hpp"

namespace brough::dungeon::gauntlet3 {
namespace {

using gauntlet2::add_health;
using gauntlet2::TierStep;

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
    {.text = "From level 5, monsters hit for 2.", .from_level = 5, .change = gauntlet2::double_blows},
    {.text = "A sixth omen, on level 6.", .omen_level = 6},
    {.text = "Exits do not heal.", .change = [](Numbers& numbers) { numbers.exit_heals = 0_hp; }},
}};

void hash_extras(const Position& position, Hash& hash) {
    gauntlet2::ruleset().hash_extras(position, hash);
    hash.add(position.guardian_phase);
}

Ruleset changes_to(Ruleset rules) {
    rules.version = 3;
    revise(rules.guardians, guardians());
    TwistRows twists = rules.twists.rows();
    change_omens(twists.omens);
    change_boons(twists.boons);
    rules.twists = TwistTable{twists};
    rules.tiers = gauntlet2::ladder(first_numbers, steps);
    rules.guardian_ends_run = true;
    rules.shelters_newcomers = true;
    rules.attacks_always_stun = true;
    rules.hash_extras = hash_extras;
    return rules;
}

} // namespace

const Ruleset& ruleset() {
    static const Ruleset ruleset = changes_to(gauntlet2::ruleset());
    return ruleset;
}

} // namespace brough::dungeon::gauntlet3
