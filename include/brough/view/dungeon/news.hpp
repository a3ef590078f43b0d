#pragma once

#include "brough/dungeon/game.hpp"
#include "brough/view/kit/grid.hpp"

namespace brough::view {

/// Tells what the last turn did. Each cause has one sentence, and each sentence is one span.
Line news(const dungeon::Game& game);

/// Sums the last turn up in a few words, such as "Dazzle, pyre: 2 kills. The maw rises."
Line summary(const dungeon::Game& game);

/// Names the omens that the last turn woke, if any.
Line wakings(const dungeon::Game& game);

} // namespace brough::view
