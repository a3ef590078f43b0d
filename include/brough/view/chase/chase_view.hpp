#pragma once

#include "brough/chase/game.hpp"
#include "brough/view/kit/board.hpp"

namespace brough::view {

/// What a screen adds to the chase's board.
struct ChaseOverlay {
    /// A legal stride, drawn with every charge that it would bring. With none, the last turn is drawn.
    std::optional<chase::Stride> plan{};
    bool flash = false;
};

void draw(Grid& grid, const chase::Game& game, const Surround& surround, const ChaseOverlay& overlay = {});

/// What the last turn did, in sentences.
Line news(const chase::Game& game);
/// What is on a tile.
std::string describe(const chase::Position& position, Point tile);
/// A stride, and what it would bring.
std::string describe(const chase::Position& position, const chase::Stride& plan);
/// The whole situation for someone who cannot see the board, a fact a line.
std::string survey(const chase::Game& game);
/// The board as nine rows of nine characters.
std::vector<std::string> picture_rows(const chase::Position& position);

/// What a stride would do, as far as a player can know.
chase::Events foresee(chase::Position position, const chase::Stride& plan);

/// The rules as help shows them, wrapped to a width.
Lines chase_help(int width);

} // namespace brough::view
