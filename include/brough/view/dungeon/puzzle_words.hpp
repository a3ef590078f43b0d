#pragma once

#include "brough/puzzle/attempt.hpp"
#include "brough/puzzle/progress.hpp"
#include "brough/view/kit/grid.hpp"

namespace brough::view {

/// "Solved: parity. "
std::string solved_heading(puzzle::Theme theme);

/// Says which move lost an attempt that is over, and what came of it.
std::string failure_of(const puzzle::Attempt& attempt);

/// The first nudge gives the theme, and the second gives the move that matters. With none, the text is empty.
std::string nudge(const puzzle::Notes& notes, int nudges, Point player);

Lines puzzle_help(int width);

/// What stepping on the exit means for a goal, in a sentence.
std::string exit_note(bot::Goal goal);

/// A daily puzzle's result, for pasting to friends. It gives nothing away.
std::string share_line(const std::string& day, const puzzle::Puzzle& puzzle,
                       const puzzle::Progress::Record& record);

} // namespace brough::view
