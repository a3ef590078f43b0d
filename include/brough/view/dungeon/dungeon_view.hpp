#pragma once

#include "brough/bot/dungeon/danger.hpp"
#include "brough/dungeon/game.hpp"
#include "brough/journal/pace.hpp"
#include "brough/view/kit/board.hpp"

namespace brough::view {

/// What a screen asks to have drawn on the dungeon's board, besides the game itself.
struct DungeonOverlay {
    bot::Marks marks{};
    bool looking = false; ///< The board is drawn even while an offer is open.
    std::optional<Point> cursor{};
    dungeon::Events preview{}; ///< The events that the spell being looked at would cause.
    TileSet starred{};         ///< The tiles that the monster being looked at may move to.
    TileSet threatened{};      ///< The tiles that the monster being looked at could strike.
    TileSet lit{};             ///< The tiles that the coach's reason speaks of.
    TileSet accused{};         ///< The monsters that cause a danger mark.
    std::optional<dungeon::Action> played{};
    std::optional<dungeon::Action> advised{}; ///< The coach's choice, or the spell being looked at.
    std::optional<journal::Pace> pace{};      ///< How a race against a finished run stands.
    std::string slot_keys = "123456789";
    std::string omens_key = "u";
    std::string title{};     ///< A puzzle's title, which replaces the level and the gold in the heading.
    std::string exit_note{}; ///< What look mode says of the exit in a puzzle.
    bool in_full = false;    ///< Plain mode describes the whole board, and not only what is near.
    bool forecasts = true;   ///< Look may say what the monsters will do.

    bool is_puzzle() const { return !title.empty(); }
};

void draw(Grid& grid, const dungeon::Game& game, const Chrome& chrome, const DungeonOverlay& overlay = {});

} // namespace brough::view
