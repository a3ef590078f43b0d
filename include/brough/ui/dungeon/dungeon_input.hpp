#pragma once

// Reading keys and clicks as dungeon actions, for runs and lessons alike.

#include "brough/ui/shell/screen.hpp"
#include "brough/view/dungeon/dungeon_view.hpp"

namespace brough::ui {

/// What is said to an input that plays nothing.
struct Answer {
    std::string remark{};   ///< Why there is no action, or what was clicked on.
    std::string printout{}; ///< Lines that a plain console was asked for.

    std::string spoken() const { return remark.empty() ? printout : printout + remark + '\n'; }
};

/// What an input comes to on a board.
struct Intent {
    std::optional<dungeon::Action> action{}; ///< Always legal.
    Answer answer{};
    ScreenPtr screen{}; ///< To be opened.
};

Intent interpret(const Context& context, Input input, const dungeon::Game& game,
                 const view::DungeonOverlay& overlay);

/// The keys that play a position.
view::KeyHints dungeon_hints(const Context& context, const dungeon::Position& position);

/// An overlay with the player's own slot keys and, if they want them, the danger marks.
view::DungeonOverlay overlay_for(const Settings& settings, const bot::Marks& marks);

} // namespace brough::ui
