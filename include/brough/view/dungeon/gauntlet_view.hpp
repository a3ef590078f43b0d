#pragma once

#include "brough/view/dungeon/dungeon_view.hpp"

namespace brough::view {

Ink ink_of(dungeon::Twist twist);
/// True if an omen is its own, or has changed its numbers.
bool is_changed(dungeon::MonsterKind kind, const dungeon::Position& position);

/// The twists in force: a line each if there are rows enough, and otherwise only their names.
Lines twist_list(const dungeon::Position& position, Size room);

/// The run's omens in the order of their waking, then its boons and any on offer, each in full.
Lines twist_details(const dungeon::Position& position, int width);

/// The page that stands in for the board while there is an offer.
void draw_offer(Grid& grid, const dungeon::Game& game, const Surround& surround,
                const DungeonOverlay& overlay);
/// The same for someone who cannot see it.
std::string tell_offer(const dungeon::Game& game, const DungeonOverlay& overlay);

} // namespace brough::view
