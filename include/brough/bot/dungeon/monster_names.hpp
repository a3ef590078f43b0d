#pragma once

#include "brough/dungeon/position.hpp"

namespace brough::bot {

/// Names the monsters on some tiles: "the bird to the south", "two snakes and the tank".
std::string name_monsters(const dungeon::Position& position, TileSet tiles);

/// The same for when only one of them is meant: "the tank or one of two snakes".
std::string name_any_of(const dungeon::Position& position, TileSet tiles);

} // namespace brough::bot
