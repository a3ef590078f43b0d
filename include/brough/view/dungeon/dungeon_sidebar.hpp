#pragma once

#include "brough/view/dungeon/dungeon_view.hpp"

namespace brough::view {

/// The heading, the sidebar and the news around the dungeon's board.
Board::Text dungeon_text(const Board& board, const dungeon::Game& game, const DungeonOverlay& overlay);

Line dungeon_heading(const dungeon::Game& game, const DungeonOverlay& overlay, bool tight);
/// Two lines on the player and the spawn clock.
Lines vitals(const dungeon::Position& position);
Line health_bar(const dungeon::Position& position);

} // namespace brough::view
