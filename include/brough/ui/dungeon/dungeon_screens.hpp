// The screens that examine one position of the dungeon.
#pragma once

#include "brough/bot/dungeon/search.hpp"
#include "brough/bot/dungeon/solver.hpp"
#include "brough/journal/timeline.hpp"
#include "brough/ui/shell/screen.hpp"
#include "brough/view/dungeon/dungeon_view.hpp"

namespace brough::ui {

ScreenPtr look_screen(const Context& context, const dungeon::Game& game, view::DungeonOverlay overlay);

/// A position to explore on the analysis board.
struct Study {
    dungeon::Game game;
    std::vector<std::string> played{};        ///< The actions that really followed it.
    std::optional<dungeon::Action> advised{}; ///< If set, this is shown as best in place of the bot's choice.
    std::optional<bot::Task> task{}; ///< If set, each action is tested against it. `advised` must achieve it.
    std::string title{};             ///< The title of the puzzle, if it is one.
};
ScreenPtr analysis_screen(const Context& context, Study study);
/// Returns the study of the timeline's current turn. Throws Refusal unless the run may be reviewed.
Study study_of(const journal::Timeline& timeline);

} // namespace brough::ui
