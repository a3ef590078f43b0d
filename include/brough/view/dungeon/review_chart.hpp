#pragma once

#include "brough/coach/review.hpp"
#include "brough/view/kit/grid.hpp"

namespace brough::view {

/// Returns the name and the ink of a kind of finding.
Span label_of(coach::Finding::Kind kind);

/// Draws the graph of the chance to win. Under it are an axis with a tick for each level, and the number key
/// that goes to each finding.
Lines chart_of(const coach::Review& review, int turn, std::string_view keys, Size room);

} // namespace brough::view
