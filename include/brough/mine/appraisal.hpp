#pragma once

#include "brough/mine/main_line.hpp"

namespace brough::mine {

/// A puzzle that a newcomer can solve has at most this rating, and at most three turns.
inline constexpr int easy_rating = 700;

/// A puzzle with its solution.
struct Appraisal {
    puzzle::Puzzle puzzle;
    MainLine line; ///< It is empty if the puzzle has more than one solution, or is of older rules.
};

/// Works out a puzzle's notes, its rating if it has none, and whether it is too poor to be dealt.
Appraisal appraise(puzzle::Puzzle puzzle);

/// Finds the puzzle in a position, cut down to what it needs, if there is one worth dealing. The position
/// must have no gold and no spawn clock.
std::optional<Appraisal> puzzle_in(const dungeon::Position& position, bot::Goal goal);

/// False if a wrong move along the main line fails only by a chance too rare for the replies to find.
bool punishes_every_error(const MainLine& line);

} // namespace brough::mine
