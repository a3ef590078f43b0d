#pragma once

#include "brough/puzzle/attempt.hpp"

namespace brough::mine {

/// One turn of a puzzle's solution, against the most stubborn replies.
struct Step {
    dungeon::Position before;
    dungeon::Action action;
    bool hurts;
    int decoys;    ///< Wrong actions that are not plainly so.
    bool followed; ///< The follower might play it.
};
using MainLine = std::vector<Step>;

/// Empty unless it takes all the turns, and each has exactly one solving action.
MainLine main_line(const puzzle::Puzzle& puzzle, bot::Solver& solver);

/// False if a wrong move along the main line fails only by a chance too rare for the replies to find.
bool punishes_every_error(const puzzle::Puzzle& puzzle);

int rating_of(const MainLine& line);
puzzle::Motif motif_of(const MainLine& line, bot::Goal goal);

} // namespace brough::mine
