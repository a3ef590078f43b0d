#pragma once

#include "brough/dungeon/position.hpp"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace brough::dungeon {

/// Draws the board as nine rows of `#` wall, `.` floor, `$` gold, `&` hoard, `^` spikes and `>` exit.
std::vector<std::string> map_rows(const Position& position);

/// Draws the board as `map_rows` does, with `@` and each monster's letter on top.
std::vector<std::string> picture_rows(const Position& position);

/// Sets the terrain from rows such as `map_rows` returns. Throws Error if they are not a map.
void read_map(Position& position, std::span<const std::string> rows);

/// Builds a position from a picture of the inner tiles, which has up to seven lines of up to seven
/// characters. Missing tiles are walls. Monsters are awake and unhurt, and the first in reading order is the
/// oldest.
Position from_picture(std::string_view picture, const Rules& rules = {});

} // namespace brough::dungeon
