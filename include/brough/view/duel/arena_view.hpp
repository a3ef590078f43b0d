#pragma once

#include "brough/view/duel/duel_view.hpp"

namespace brough::view {

/// The place on the screen of a drawn arena and of its tanks.
struct ArenaPlace {
    Frame frame;
    std::array<Point, 2> tanks;
};

/// If `named` is true, each tank has its player's name beside it.
ArenaPlace draw_arena(Grid& grid, const duel::Arena& arena, const DuelOverlay& overlay, bool named);

Ink colour_of(duel::Side side);

} // namespace brough::view
