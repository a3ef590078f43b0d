#pragma once

#include "brough/view/dungeon/dungeon_view.hpp"

namespace brough::view {

/// Returns the heading, the sidebar and the news that go around the dungeon's board. `position` is the one on
/// the board, which during a show is not yet the game's.
Board::Text dungeon_text(const Board& board, const dungeon::Game& game, const dungeon::Position& position,
                         const Chrome& chrome, const DungeonOverlay& overlay);

Line dungeon_heading(const dungeon::Game& game, const DungeonOverlay& overlay, bool tight);
/// Returns a row for each kind of monster on the board. If `explained`, the row says how it behaves now.
Lines monster_rows(const dungeon::Position& position, bool explained);
/// Returns the player's hit points, the turns until the next monster, and any power or shield.
Lines vitals(const dungeon::Position& position);
Line health_bar(const dungeon::Position& position);

} // namespace brough::view
