// Version 2 of the gauntlet, as its differences from version 3. Its guardians all fight in one rhythm, and
// only keep the last exit shut. It is released, so nothing may change one of its outcomes.
#pragma once

#include "brough/dungeon/gauntlet/gauntlet.hpp"

namespace brough::dungeon::gauntlet2 {

const Ruleset& ruleset();
std::span<const GuardianRow> guardians();
TwistRows twists_before(TwistRows newer);

/// Version 1 has this omen too.
TileSet wardens(const Position& position, TileSet tiles);

} // namespace brough::dungeon::gauntlet2
