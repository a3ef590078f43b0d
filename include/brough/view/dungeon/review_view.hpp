#pragma once

#include "brough/bot/dungeon/review.hpp"
#include "brough/view/kit/grid.hpp"

namespace brough::view {

/// An estimate as a whole percentage.
std::string percent(std::int64_t win);
/// An estimate of a score, to a tenth.
std::string gold_of(std::int64_t score);

/// The chart of the estimate, the findings, each after its key, the blows, and the names of the monsters.
Lines review_panel(const bot::Review& review, const dungeon::Position& position, int turn,
                   std::string_view keys, Size room);

/// What was played, what was better, and why.
std::string reason_of(const bot::Finding& finding, const dungeon::Position& position);

/// Where a blow came from and whether it could have been avoided. `position` is that of its way out, if it
/// has one.
std::string reason_of(const bot::Blow& blow, const dungeon::Position& position);

/// What was played on a turn, and what the review makes of it.
Line comment_on(const bot::Review& review, const dungeon::Position& position, int turn);

} // namespace brough::view
