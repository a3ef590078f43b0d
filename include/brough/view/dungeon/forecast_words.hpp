// What the coming turn may bring, for someone who is looking.
#pragma once

#include "brough/dungeon/position.hpp"

#include <string>

namespace brough::view {

/// What is on a tile, who would strike after a step toward it, and what a monster there may do.
std::string forecast_at(const dungeon::Position& position, Point tile);

/// What the spell in a slot does, what it would do now, and who would then strike.
std::string forecast_of_spell(const dungeon::Position& position, int slot);

} // namespace brough::view
