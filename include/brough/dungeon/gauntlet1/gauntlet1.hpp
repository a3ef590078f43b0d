// Version 1 of the gauntlet, as its differences from version 2. The seed spends a tier's budget on omens, and
// there is no guardian. It is released, so nothing may change one of its outcomes.
#pragma once

#include "brough/dungeon/gauntlet2/gauntlet2.hpp"

namespace brough::dungeon::gauntlet1 {

const Ruleset& ruleset();
std::span<const TwistRow> omens();
std::span<const TwistRow> boons();

/// Returns a tier's budget, which is the total weight of a run's omens.
int budget_of(int tier);

} // namespace brough::dungeon::gauntlet1
