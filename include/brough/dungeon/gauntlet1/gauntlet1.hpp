// The gauntlet, version 1, in which the seed spends a tier's budget on omens. It is released, so nothing in
// its folders may change an outcome.
#pragma once

#include "brough/dungeon/classic/classic.hpp"

namespace brough::dungeon::gauntlet1 {

const Ruleset& ruleset();

std::span<const TwistRow> omens();
std::span<const TwistRow> boons();

/// Returns a tier's budget, which is the total weight of a run's omens.
int budget_of(int tier);

} // namespace brough::dungeon::gauntlet1
