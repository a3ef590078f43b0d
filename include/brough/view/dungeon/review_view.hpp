#pragma once

#include "brough/coach/review.hpp"
#include "brough/view/kit/grid.hpp"

namespace brough::view {

/// Formats an estimated chance as a whole percentage.
std::string percent(std::int64_t win);
/// Formats an estimated score to one decimal place.
std::string gold_of(std::int64_t score);

/// Returns the sidebar that a review opens with: the two moves of the current turn, and the reason.
Lines plain_review_panel(const coach::Review& review, const dungeon::Position& position, int turn,
                         std::string_view keys);

/// Sums a run up by its accuracy, and by the hit points and gold that it threw away.
std::string grade_of(const coach::Review& review);

/// Returns the full sidebar: the chart of the estimate, the findings with their keys, the lesson of the
/// current turn, the blows and a legend.
Lines review_panel(const coach::Review& review, const dungeon::Position& position, int turn,
                   std::string_view keys, Size room);

/// Says what was played, what was better, and why.
std::string reason_of(const coach::Finding& finding, const dungeon::Position& position);

/// Says where a blow came from and whether it could have been avoided. If the blow has a way out, `position`
/// must be the position of that turn.
std::string reason_of(const coach::Blow& blow, const dungeon::Position& position);

/// Says what was played on a turn, and what the review makes of it.
Line comment_on(const coach::Review& review, const dungeon::Position& position, int turn);

} // namespace brough::view
