#pragma once

#include "brough/duel/game.hpp"
#include "brough/view/kit/frame.hpp"

namespace brough::view {

/// What a screen asks to have drawn on the duel's arena, besides the game itself.
struct DuelOverlay {
    std::array<std::string, 2> names{"one", "two"};
    std::array<bool, 2> aims{true, true}; ///< Whether each tank's line of fire is drawn.
};

void draw(Grid& grid, const duel::Game& game, const Chrome& chrome, const DuelOverlay& overlay = {});

/// Returns the size of the maze that fills a terminal.
Size maze_for(Size terminal);
/// Returns the smallest terminal that can show a maze.
Size screen_for(Size maze);

/// Returns a side's tank as it is drawn, `[1]` or `(2)`.
Span tank_sprite(duel::Side side);

/// Returns the duel's help page, wrapped to a width.
Lines duel_help(int width);

} // namespace brough::view
