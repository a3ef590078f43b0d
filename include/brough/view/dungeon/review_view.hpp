// The two sidebars of a review.
#pragma once

#include "brough/view/dungeon/review_words.hpp"

namespace brough::view {

/// Formats an estimated chance as a whole percentage.
std::string percent(std::int64_t win);
/// Formats an estimated score to one decimal place.
std::string gold_of(std::int64_t score);

/// Returns the sidebar for one turn: its two moves, the reason, the lesson, and a key to the board's colours.
Lines turn_panel(const coach::Analysis& analysis, int turn, Size room);

/// Returns the sidebar for the whole run: its accuracy, a row for each level, and the findings with their
/// keys.
Lines run_panel(const coach::Analysis& analysis, int turn, std::string_view keys, Size room);

/// Lists the blows of a death, each with its reason.
Lines blow_list(const coach::Analysis& analysis);

/// Returns the whole review as text, for plain mode.
std::string tell_review(const coach::Analysis& analysis, std::string_view keys);

} // namespace brough::view
