#pragma once

#include "brough/puzzle/attempt.hpp"
#include "brough/puzzle/progress.hpp"
#include "brough/view/kit/grid.hpp"

namespace brough::view {

/// Returns a heading such as "Solved. Theme: parity. "
std::string solved_heading(puzzle::Theme theme);

/// Says how a lost attempt ended, as in "the bird kills you". The attempt must be over. If it ran out of
/// time, `with_distance` adds how far the player was from the exit.
std::string downfall_of(const puzzle::Attempt& attempt, bool with_distance);
/// Says how the last turn hurt the player, as in "the bird hits you". It is empty if they were not hurt.
std::string harm_in(const dungeon::Game& game);

/// Says which move lost a failed attempt, and what came of that move.
std::string failure_of(const puzzle::Attempt& attempt);

/// The first nudge gives the theme, and the second gives the move that matters. For 0 the text is empty.
std::string nudge(const puzzle::Notes& notes, int nudges, const puzzle::Attempt& attempt);

Lines puzzle_help(int width);

/// Says what stepping on the exit means for a goal.
std::string exit_note(bot::Goal goal);

/// Returns a daily puzzle's result for pasting to friends. It does not give away the solution.
std::string share_line(const std::string& day, const puzzle::Puzzle& puzzle,
                       const puzzle::Progress::Record& record);

/// Says how the tries at a puzzle went, as in "solved in 2 tries".
std::string result_of(const puzzle::Progress::Record& record);

} // namespace brough::view
