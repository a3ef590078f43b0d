// The sentences of look mode that say what the coming turn may bring.
#pragma once

#include "brough/view/dungeon/dungeon_view.hpp"

#include <string>

namespace brough::view {

/// Describes a tile. If the overlay allows forecasts, it adds who would strike after a step toward the tile,
/// and what a monster there may do.
std::string forecast_at(const dungeon::Position& position, Point tile, const DungeonOverlay& overlay);

/// Says what the spell in a slot does, what it would do now, and who would then strike.
std::string forecast_of_spell(const dungeon::Position& position, int slot);

} // namespace brough::view
