#pragma once

#include "brough/puzzle/puzzle.hpp"

namespace brough::mine {

/// The puzzle in a position, cut down to what it needs, with its rating and motif; nothing if there is none
/// worth solving. The position must have no gold and no clock.
std::optional<puzzle::Puzzle> puzzle_in(const dungeon::Position& position, bot::Goal goal);

/// The same for puzzles that differ only by a turn or a reflection of the board.
std::uint64_t shape_of(const dungeon::Position& position);

} // namespace brough::mine
