#pragma once

// Reads keys and clicks as dungeon actions. Runs, puzzles and the analysis board all use this.

#include "brough/ui/shell/screen.hpp"
#include "brough/view/dungeon/dungeon_view.hpp"

namespace brough::ui {

/// The reply to an input that plays no action.
struct Answer {
    std::string remark{};   ///< It says why there is no action, or what was clicked on.
    std::string printout{}; ///< The lines that the player asked for in plain mode.

    std::string spoken() const { return remark.empty() ? printout : printout + remark + '\n'; }
};

/// What an input means on a board: an action, a reply, or a screen to open.
struct Intent {
    std::optional<dungeon::Action> action{}; ///< It is always a legal action.
    Answer answer{};
    ScreenPtr screen{};
};

Intent interpret(const Context& context, Input input, const dungeon::Game& game,
                 const view::DungeonOverlay& overlay);

/// Returns the hints for the keys that play a position.
view::KeyHints dungeon_hints(const Context& context, const dungeon::Position& position);

/// Returns an overlay with the player's own slot keys, and with the danger marks if they are switched on.
view::DungeonOverlay overlay_for(const Settings& settings, const bot::Marks& marks);

} // namespace brough::ui
