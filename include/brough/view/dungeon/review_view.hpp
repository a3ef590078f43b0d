#pragma once

#include "brough/bot/dungeon/review.hpp"
#include "brough/view/kit/grid.hpp"

namespace brough::view {

/// An estimate as a whole percentage.
std::string percent(std::int64_t win);
/// An estimate of a score, to a tenth.
std::string gold_of(std::int64_t score);

/// A review's findings, one to a turn.
std::vector<bot::Finding> named_turns(const bot::Review& review);

/// The chart of the estimate, the turns that are named, each after its key, and the spells in hand.
Lines review_panel(const bot::Review& review, const dungeon::Position& position, int turn,
                   std::string_view keys, Size room);

/// What came of a finding's action, and what was better.
std::string reason_of(const bot::Finding& finding, const dungeon::Position& position);

/// What was played on a turn, and what the review makes of it.
Line comment_on(const bot::Review& review, const dungeon::Position& position, int turn, bool brief);

} // namespace brough::view
