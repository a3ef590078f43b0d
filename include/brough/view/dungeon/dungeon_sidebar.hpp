#pragma once

#include "brough/view/dungeon/dungeon_view.hpp"

namespace brough::view {

/// The heading, the sidebar and the news around the dungeon's board.
Board::Text dungeon_text(const Board& board, const dungeon::Game& game, const DungeonOverlay& overlay);

Line dungeon_heading(const dungeon::Game& game, const DungeonOverlay& overlay, bool tight);
/// A row for each kind of monster on the board, which says how it behaves now if `explained`.
Lines monster_rows(const dungeon::Position& position, bool explained);
/// Two lines on the player and the spawn clock.
Lines vitals(const dungeon::Position& position);
Line health_bar(const dungeon::Position& position);

} // namespace brough::view
