#pragma once

#include "brough/dungeon/action.hpp"

namespace brough::view {

/// Returns words such as " and calls 2 monsters", or nothing for 0.
std::string and_calls(int monsters);

/// Describes a kind of monster as it behaves under the position's rules.
std::string describe(const dungeon::Position& position, dungeon::MonsterKind kind);
/// The result is empty if the run has no guardian.
std::string describe_guardian(const dungeon::Position& position);
std::string describe_gold(const dungeon::Position& position);
std::string describe_hoard(const dungeon::Position& position);
std::string describe_exit(const dungeon::Position& position);

// Describes a creature's state, as in "2 hp, arriving".
std::string condition(const dungeon::Monster& monster);
std::string condition(const dungeon::Player& player);

/// Describes what is on a tile.
std::string describe(const dungeon::Position& position, Point tile);

} // namespace brough::view
