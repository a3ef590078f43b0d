#pragma once

#include "brough/view/dungeon/dungeon_view.hpp"

namespace brough::view {

/// What the last turn did, in sentences.
Line news(const dungeon::Game& game);

/// Which omens the last turn woke, if any.
Line wakings(const dungeon::Game& game);

// What these are in a position's rules, in sentences.
std::string describe(const dungeon::Position& position, dungeon::MonsterKind kind);
std::string describe_gold(const dungeon::Position& position);
std::string describe_hoard(const dungeon::Position& position);
std::string describe_exit(const dungeon::Position& position);

// "2 hp, arriving".
std::string condition(const dungeon::Monster& monster);
std::string condition(const dungeon::Player& player);

/// What is on a tile.
std::string describe(const dungeon::Position& position, Point tile);

/// "go north", "attack the bird", "cast bolt".
std::string describe(const dungeon::Position& position, dungeon::Action action);

} // namespace brough::view
