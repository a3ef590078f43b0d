#pragma once

#include "brough/bot/dungeon/danger.hpp"
#include "brough/dungeon/game.hpp"
#include "brough/view/kit/board.hpp"

namespace brough::view {

/// What a screen adds to the dungeon's board.
struct DungeonOverlay {
    bot::Marks marks{};
    bool flash = false;
    bool looking = false; ///< At the board, even while there is an offer.
    std::optional<Point> cursor{};
    dungeon::Events preview{}; ///< What a spell would do.
    TileSet starred{};         ///< Where a monster may go.
    TileSet threatened{};      ///< Where a monster could strike.
    TileSet lit{};             ///< Those that a reason speaks of.
    TileSet accused{};         ///< The monsters behind a danger mark.
    std::optional<dungeon::Action> played{};
    std::optional<dungeon::Action> advised{}; ///< Or the spell that is being looked at.
    std::string slot_keys = "123456789";
    std::string omens_key = "u";
    std::string title{};     ///< Of a puzzle, which stands in for the level and the gold.
    std::string exit_note{}; ///< What the exit means for a puzzle's goal.
    bool in_full = false;    ///< Words tell all, and not only what is near.
    bool forecasts = true;   ///< Look may tell what the monsters will do.
};

void draw(Grid& grid, const dungeon::Game& game, const Surround& surround,
          const DungeonOverlay& overlay = {});

} // namespace brough::view
