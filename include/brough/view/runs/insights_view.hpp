#pragma once

#include "brough/coach/insights.hpp"
#include "brough/league/rating.hpp"
#include "brough/view/kit/grid.hpp"

namespace brough::view {

/// Says how a player's rating and accuracy are moving, and what their worst habit is. Graphs are added if
/// `room` has space for them.
Lines insights_page(std::span<const coach::AssessedRun> runs, const std::vector<league::RatedRace>& races,
                    Size room);

} // namespace brough::view
