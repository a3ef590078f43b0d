// Chances as they are for a person. The bot wins from nearly every position, so its own estimate cannot tell
// a good one from a poor one. These estimates are for the reference rival, who wins about half of its runs.
#pragma once

#include "brough/bot/dungeon/rivals.hpp"
#include "brough/bot/dungeon/search.hpp"

namespace brough::bot {

/// Returns the rival whose share of wins on a tier is nearest to a half.
const Rival& reference_rival(const dungeon::Rules& rules);

/// Estimates how the reference rival's run would end from a position, which may be the end itself.
Outlook chances_in(const dungeon::Position& position);

/// Returns what a win is worth to a person, in gold. It is less than to the bot, because gold decides races.
int price_of_a_win(const dungeon::Rules& rules);

/// Estimates each legal action for a player who plays the next few turns well, and then as the reference
/// rival does. The best is first.
Choices weigh_actions(const dungeon::Position& position);

} // namespace brough::bot
