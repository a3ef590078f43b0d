#pragma once

#include "brough/view/dungeon/beats.hpp"
#include "brough/view/kit/board.hpp"

namespace brough::view {

/// Returns the position that a stage of a beat is drawn on.
const dungeon::Position& position_in(const Beat& beat, int stage);

/// Draws the board as it stood during a stage of a beat, with the beat's effect.
void draw_beat(Grid& grid, const Board& board, const Beat& beat, int stage);

/// True if a spell, a twist or a guardian of this name has an effect of its own. Any other gets a plain one.
bool has_own_effect(std::string_view name);

} // namespace brough::view
