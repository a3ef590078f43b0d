// What is shown and said of a race while it is being played.
#pragma once

#include "brough/journal/pace.hpp"
#include "brough/view/kit/board.hpp"
#include "brough/view/kit/prose.hpp"

namespace brough::view {

/// Gives the goal and the gap, for a sidebar or an offer. At first it also introduces the rival.
Section pace_section(const journal::Pace& pace, int width);
/// Gives the goal and the gap in one line. The brief form is for a small screen.
Line pace_line(const journal::Pace& pace, bool brief);
/// Returns what to announce if a turn has reached a goal, or else nothing.
std::string news_of_passing(const journal::Pace& before, const journal::Pace& after);

/// Returns the row of a legend that explains the pace's mark, which it must have.
Line key_to_mark(const journal::Pace& pace);
/// Draws the rival's mark or grave in a top corner of its tile, if one is free.
void draw_mark(Grid& grid, const Board& board, const journal::Pace::Mark& mark);

} // namespace brough::view
