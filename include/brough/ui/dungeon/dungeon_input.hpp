#pragma once

#include "brough/ui/shell/screen.hpp"
#include "brough/view/dungeon/dungeon_view.hpp"

namespace brough::ui {

/// A dungeon on which a screen lets the player move. Runs, puzzles and the analysis board all read keys and
/// clicks through this.
class PlayableBoard {
public:
    virtual ~PlayableBoard() = default;

protected:
    virtual const dungeon::Game& game() const = 0;
    virtual view::DungeonOverlay overlay() const = 0;
    /// Is given each action that the player asks for, which may be illegal.
    virtual Next act(dungeon::Action action) = 0;

    /// Adds the rows that move, cast, choose from an offer and look.
    void bind_board(KeyTable& table, Screen& screen);
    /// Returns whether an action is legal. If it is not, the screen tells the player why.
    bool allows(Screen& screen, dungeon::Action action) const;

private:
    Next click(Screen& screen, Point cell);
};

/// Returns an overlay with the player's own slot keys, and with the danger marks if they are switched on.
view::DungeonOverlay overlay_for(const Settings& settings, const bot::Marks& marks);

} // namespace brough::ui
