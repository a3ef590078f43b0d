#pragma once

#include "brough/dungeon/position.hpp"

namespace brough::bot {

/// Names the monsters on some tiles, as in "the bird to the south" or "two snakes and the tank".
std::string name_monsters(const dungeon::Position& position, TileSet tiles);

/// Names the monsters as alternatives, as in "the tank or one of two snakes".
std::string name_any_of(const dungeon::Position& position, TileSet tiles);

} // namespace brough::bot
