#pragma once

#include "brough/ui/shell/screen.hpp"
#include "brough/view/dungeon/dungeon_view.hpp"

namespace brough::ui {

/// A dungeon on which a screen lets the player move. Runs, puzzles and the analysis board all read keys and
/// clicks through this.
struct PlayableBoard {
    Screen& screen;
    const dungeon::Game& game;
    std::function<view::DungeonOverlay()> overlay;
    Reaction<dungeon::Action>
        act; ///< It is given each action that the player asks for, which may be illegal.
};

/// Adds the rows that move, cast, choose from an offer and look.
void bind_board(KeyTable& table, const PlayableBoard& board);
/// Returns whether an action is legal. If it is not, the screen tells the player why.
bool allows(Screen& screen, const dungeon::Position& position, dungeon::Action action);

/// Returns an overlay with the player's own slot keys, and with the danger marks if they are switched on.
view::DungeonOverlay overlay_for(const Settings& settings, const bot::Marks& marks);

} // namespace brough::ui
