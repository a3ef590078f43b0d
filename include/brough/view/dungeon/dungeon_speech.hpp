// The dungeon for someone who cannot see the board.
#pragma once

#include "brough/view/dungeon/dungeon_view.hpp"

namespace brough::view {

/// The whole situation, a fact a line.
std::string survey(const dungeon::Game& game, const DungeonOverlay& overlay = {});

/// The news, the monsters that are near, the ways that are open, and the routes. On a new level, or if the
/// overlay asks, the news and the survey.
std::string narrate(const dungeon::Game& game, const DungeonOverlay& overlay = {});

std::string speak_row(const dungeon::Position& position, int presses);

} // namespace brough::view
