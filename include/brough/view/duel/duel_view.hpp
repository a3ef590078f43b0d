#pragma once

#include "brough/duel/game.hpp"
#include "brough/view/kit/frame.hpp"

namespace brough::view {

/// What a screen adds to the duel's arena.
struct DuelOverlay {
    std::array<std::string, 2> names{"one", "two"};
    std::array<bool, 2> aims{true, true}; ///< Whose line of fire is drawn.
};

void draw(Grid& grid, const duel::Game& game, const Surround& surround, const DuelOverlay& overlay = {});

/// The maze that fills a terminal.
Size maze_for(Size terminal);
/// The least terminal that can show a maze.
Size screen_for(Size maze);

/// How a side's tank is drawn: `[1]` or `(2)`.
Span tank_sprite(duel::Side side);

/// The rules as help shows them, wrapped to a width.
Lines duel_help(int width);

} // namespace brough::view
