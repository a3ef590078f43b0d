// The screens that examine one position of the dungeon.
#pragma once

#include "brough/bot/dungeon/solver.hpp"
#include "brough/journal/timeline.hpp"
#include "brough/ui/shell/screen.hpp"
#include "brough/view/dungeon/dungeon_view.hpp"

namespace brough::ui {

ScreenPtr look_screen(const Context& context, const dungeon::Game& game, view::DungeonOverlay overlay);

/// A position to explore.
struct Study {
    dungeon::Game game;
    std::vector<std::string> played{};        ///< What followed it in fact.
    std::optional<dungeon::Action> advised{}; ///< In place of the bot's choice.
    std::optional<bot::Task> task{}; ///< To be proved of each action. Any advised one is known to solve it.
    std::string title{};             ///< Of a puzzle.
};
ScreenPtr analysis_screen(const Context& context, Study study);
/// The study of a turn of a run. Throws Refusal unless the run could be reviewed.
Study study_of(const journal::Timeline& timeline);

} // namespace brough::ui
