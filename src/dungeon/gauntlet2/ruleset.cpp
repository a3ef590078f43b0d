#include "brough/dungeon/gauntlet2/gauntlet2.hpp"
#include "brough/dungeon/revision.hpp"

namespace brough::dungeon::gauntlet2 {
namespace {

using gauntlet::add_health;
using gauntlet::double_blows;
using gauntlet::TierStep;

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

Ruleset version_before(Ruleset rules) {
    rules.version = 2;
    revise(rules.guardians, guardians());
    rules.twists = TwistTable{twists_before(rules.twists.rows())};
    rules.tiers = gauntlet::ladder(first_numbers, steps);
    rules.guardian_ends_run = false;
    rules.shelters_newcomers = false;
    rules.attacks_always_stun = false;
    rules.hash_extras = gauntlet::hash_all_but_phase;
    return rules;
}

} // namespace

const Ruleset& ruleset() {
    static const Ruleset ruleset = version_before(gauntlet::ruleset());
    return ruleset;
}

} // namespace brough::dungeon::gauntlet2
