#pragma once

#include "brough/dungeon/action.hpp"

namespace brough::view {

/// " and calls 2 monsters", or nothing if it calls none.
std::string and_calls(int monsters);

// What these are in a position's rules, in sentences.
std::string describe(const dungeon::Position& position, dungeon::MonsterKind kind);
/// Empty if the run has none.
std::string describe_guardian(const dungeon::Position& position);
std::string describe_gold(const dungeon::Position& position);
std::string describe_hoard(const dungeon::Position& position);
std::string describe_exit(const dungeon::Position& position);

// "2 hp, arriving".
std::string condition(const dungeon::Monster& monster);
std::string condition(const dungeon::Player& player);

/// What is on a tile.
std::string describe(const dungeon::Position& position, Point tile);

} // namespace brough::view
