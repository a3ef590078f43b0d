// Players far simpler than the bot, which stand in for people when the game is measured. All of them take the
// first offer, and go for the guardian while there is one.
#pragma once

#include "brough/core/random.hpp"
#include "brough/dungeon/action.hpp"

namespace brough::bot {

/// A player with no look-ahead. It obeys the danger marks, hits what it safely
/// can, casts only to avoid a risk, and walks to the nearest gold and then to the exit.
dungeon::Action follow_the_marks(const dungeon::Position& position, Random& random);

/// The same, but it leaves the gold.
dungeon::Action rush_to_the_exit(const dungeon::Position& position, Random& random);

/// A stand-in for a careful person. It imagines each action one turn ahead, twice, and judges the result by a
/// few plain terms: hit points, spells, gold, the walk to the exit, and the monsters that are near.
dungeon::Action think_one_turn_ahead(const dungeon::Position& position, Random& random);

} // namespace brough::bot
