#pragma once

#include "brough/dungeon/game.hpp"
#include "brough/view/kit/grid.hpp"

namespace brough::view {

/// What the last turn did, with one sentence, which is one span, for each cause.
Line news(const dungeon::Game& game);

/// Which omens the last turn woke, if any.
Line wakings(const dungeon::Game& game);

} // namespace brough::view
