// Players far simpler than the bot, which stand in for people when the game is measured. Both take the
// first boon of an offer, and head for the guardian while there is one.
#pragma once

#include "brough/core/random.hpp"
#include "brough/dungeon/action.hpp"

namespace brough::bot {

/// The follower does not look ahead. It obeys the danger marks, attacks when that is safe, casts only to
/// avoid a risk, and walks to the nearest gold and then to the exit.
dungeon::Action follow_the_marks(const dungeon::Position& position, Random& random);

/// The rusher plays like the follower, but leaves the gold.
dungeon::Action rush_to_the_exit(const dungeon::Position& position, Random& random);

} // namespace brough::bot
