// Version 3 of the gauntlet, as its differences from version 2. Each guardian has a rhythm of its own and a
// second phase, and its death wins the run.
#pragma once

#include "brough/dungeon/turn.hpp"

namespace brough::dungeon::gauntlet3 {

const Ruleset& ruleset();
std::span<const GuardianRow> guardians();
void change_omens(std::vector<TwistRow>& omens);
void change_boons(std::vector<TwistRow>& boons);

} // namespace brough::dungeon::gauntlet3
