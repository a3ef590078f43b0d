#pragma once

#include "brough/core/random.hpp"
#include "brough/dungeon/action.hpp"

namespace brough::bot {

/// A player with no look-ahead. It takes the first boon, obeys the danger marks, hits what it safely
/// can, casts only to avoid a risk, and walks to the nearest gold and then to the exit.
dungeon::Action follow_the_marks(const dungeon::Position& position, Random& random);

} // namespace brough::bot
