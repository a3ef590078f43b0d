#pragma once

#include "brough/view/dungeon/dungeon_view.hpp"

namespace brough::view {

/// The page that stands in for the board while there is an offer.
void draw_offer(Grid& grid, const dungeon::Game& game, const Surround& surround,
                const DungeonOverlay& overlay);
/// The same for someone who cannot see it.
std::string tell_offer(const dungeon::Game& game, const DungeonOverlay& overlay);

/// Each answer to the offer in full, with its key and any omen that comes with it.
Lines offer_details(const dungeon::Position& position, const DungeonOverlay& overlay, int width);

} // namespace brough::view
