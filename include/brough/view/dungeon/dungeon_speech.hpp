// Describes the dungeon in words, for someone who cannot see the board.
#pragma once

#include "brough/view/dungeon/dungeon_view.hpp"

namespace brough::view {

/// Describes the whole position, with one fact on each line.
std::string survey(const dungeon::Game& game, const DungeonOverlay& overlay = {});

/// Describes one turn: its news, the monsters nearby, the open ways and the routes. On a new level, or if the
/// overlay asks for it, the news is followed by the whole survey.
std::string narrate(const dungeon::Game& game, const DungeonOverlay& overlay = {});

/// Reads out one row of the board. The first press reads the player's row, and each further one the next.
std::string speak_row(const dungeon::Position& position, int presses);

} // namespace brough::view
