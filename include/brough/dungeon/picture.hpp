#pragma once

#include "brough/dungeon/position.hpp"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace brough::dungeon {

/// The board as nine rows of `#` wall, `.` floor, `$` gold, `&` hoard, `^` spikes and `>` exit.
std::vector<std::string> map_rows(const Position& position);

/// The same, with `@` and each monster's glyph on top.
std::vector<std::string> picture_rows(const Position& position);

/// Sets the terrain from nine such rows. Throws Error if they are not a map.
void read_map(Position& position, std::span<const std::string> rows);

/// A position from the inside of a picture: up to seven rows of seven, one a line, with wall
/// wherever they stop short. Monsters are awake, unhurt, and oldest first in reading order.
Position from_picture(std::string_view picture, const Rules& rules = {});

} // namespace brough::dungeon
