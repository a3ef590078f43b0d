#pragma once

#include "brough/dungeon/actor.hpp"
#include "brough/dungeon/position.hpp"

namespace brough::view {

/// Names the monsters on some tiles, as in "the bird to the south" or "two snakes and the tank".
std::string name_monsters(const dungeon::Position& position, TileSet tiles);

/// Names the monsters without saying where they are, as in "a bird and two snakes". It suits a position that
/// the reader cannot see.
std::string name_kinds(const dungeon::Position& position, TileSet tiles);

/// Names the monsters as alternatives, as in "the tank or one of two snakes".
std::string name_any_of(const dungeon::Position& position, TileSet tiles);

/// Names what harmed the player, as in "the bird", "the spikes" or "your own quake".
std::string name_cause(const dungeon::Position& position, dungeon::Actor cause);

} // namespace brough::view
