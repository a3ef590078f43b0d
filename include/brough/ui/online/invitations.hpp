// How a host's visitors are asked into a race.
#pragma once

#include "brough/league/contest.hpp"
#include "brough/ui/shell/screen.hpp"

namespace brough::ui {

/// Says which races are waiting for the player, and which key leads to them. If they have just `played` a
/// contest, it says first whether someone wants a rematch. It is empty at home, for a guest, and if the races
/// cannot be read.
std::string invitation(const Context& context, const league::Contest& played = {});

/// Goes to the waiting room after a live race, and to a new challenge after a challenge, on the same tier.
ScreenPtr rematch(const Context& context, const league::Contest& played);

} // namespace brough::ui
