#pragma once

#include "brough/view/duel/duel_view.hpp"

namespace brough::view {

/// Where an arena has been drawn.
struct ArenaPlace {
    Frame frame;
    std::array<Point, 2> tanks;
};

/// With `named`, each tank has its name beside it.
ArenaPlace draw_arena(Grid& grid, const duel::Arena& arena, const DuelOverlay& overlay, bool named);

Ink colour_of(duel::Side side);

} // namespace brough::view
