#pragma once

#include "brough/view/dungeon/dungeon_view.hpp"

namespace brough::view {

/// Draws the page that replaces the board while an offer is open.
void draw_offer(Grid& grid, const dungeon::Game& game, const Chrome& chrome, const DungeonOverlay& overlay);
/// Describes the offer in words, for plain mode.
std::string tell_offer(const dungeon::Game& game, const DungeonOverlay& overlay);

/// Lists each answer to the offer in full, with its key and any omen that comes with it.
Lines offer_details(const dungeon::Position& position, const DungeonOverlay& overlay, int width);

} // namespace brough::view
