#pragma once

#include "brough/chase/game.hpp"
#include "brough/view/kit/board.hpp"

namespace brough::view {

/// What a screen asks to have drawn on the chase's board, besides the game itself.
struct ChaseOverlay {
    /// The stride being planned, which is drawn with the charges that it would bring. With none, the last
    /// turn is drawn.
    std::optional<chase::Stride> plan{};
};

void draw(Grid& grid, const chase::Game& game, const Chrome& chrome, const ChaseOverlay& overlay = {});

/// Tells what the last turn did.
Line news(const chase::Game& game);
/// Describes what is on a tile.
std::string describe(const chase::Position& position, Point tile);
/// Says what a turn does to a player who began it with `hp`: "safe", "costs 1 hp" or "kills you".
std::string verdict(const chase::Events& events, int hp);
/// Describes a stride and what it would bring.
std::string describe(const chase::Position& position, const chase::Stride& plan);
/// Describes the whole position for someone who cannot see the board, with one fact on each line.
std::string survey(const chase::Game& game);
/// Returns the board as nine rows of nine characters.
std::vector<std::string> picture_rows(const chase::Position& position);

/// Returns the events that a stride would bring, as far as a player can know them.
chase::Events foresee(chase::Position position, const chase::Stride& plan);

/// Returns the chase's help page, wrapped to a width.
Lines chase_help(int width);

} // namespace brough::view
