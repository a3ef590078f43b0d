#pragma once

#include "brough/coach/insights.hpp"
#include "brough/league/rating.hpp"
#include "brough/view/kit/grid.hpp"

namespace brough::view {

/// Words the result of `league::recent_change`, as in "up 49 in 10 races".
std::string rating_change(int change);

/// Returns one line on the last run: that its death repeats a habit, that it is the most accurate, or only
/// its accuracy. `are_all` is true if the player has no other runs.
std::string remark_on_last(std::span<const coach::AssessedRun> runs, bool are_all);

/// Says how a player's rating and accuracy are moving, and what their worst habit is. A table of the latest
/// days is added if `room` has space for it.
Lines insights_page(std::span<const coach::AssessedRun> runs, const std::vector<league::RatedRace>& races,
                    journal::Moment now, Size room);

} // namespace brough::view
