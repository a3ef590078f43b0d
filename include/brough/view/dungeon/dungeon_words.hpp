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

/// What is on a tile.
std::string describe(const dungeon::Position& position, Point tile);

/// "go north", "attack the bird", "cast bolt".
std::string describe(const dungeon::Position& position, dungeon::Action action);

/// The whole situation for someone who cannot see the board, a fact a line.
std::string survey(const dungeon::Game& game, const DungeonOverlay& overlay = {});

/// The news, then the survey.
std::string narrate(const dungeon::Game& game, const DungeonOverlay& overlay = {});

} // namespace brough::view
