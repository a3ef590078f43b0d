#pragma once

#include "brough/bot/dungeon/coach.hpp"
#include "brough/view/kit/grid.hpp"

namespace brough::view {

/// An estimate as a whole percentage.
std::string percent(int survival);

/// The estimate of survival over a whole run, with a pointer under one turn.
Lines survival_chart(const bot::Review& review, int turn, Size room);

/// What was played on a turn, and what the bot makes of it.
Line describe(const bot::Review::Verdict& verdict, const std::vector<bot::Step>& better);

} // namespace brough::view
