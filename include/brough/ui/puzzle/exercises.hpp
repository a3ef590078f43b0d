// The ways into a puzzle.
#pragma once

#include "brough/bot/dungeon/last_chance.hpp"
#include "brough/league/archive.hpp"
#include "brough/puzzle/progress.hpp"
#include "brough/puzzle/puzzle.hpp"
#include "brough/ui/shell/screen.hpp"

namespace brough::ui {

/// A puzzle as it is set: a shipped one, a lesson, or one of the player's deaths.
struct Exercise {
    puzzle::Puzzle puzzle;
    std::string subject; ///< Of its record in the player's progress.
    std::string title;
    std::function<ScreenPtr(const Context&)> next{}; ///< With none, going on closes the screen.
    std::function<ScreenPtr(const Context&)> previous{};
    std::string guidance{}; ///< A lesson's, which also keeps the danger marks.
    std::string praise{};   ///< For solving it.
    std::string day{};      ///< Of a daily.
};

ScreenPtr puzzle_screen(const Context& context, Exercise exercise);

/// The choice of a puzzle or the daily one.
ScreenPtr puzzle_menu(const Context& context);
/// A death that is due, or else an unseen puzzle near the player's rating.
ScreenPtr next_puzzle(const Context& context);
/// Throws Error if there is no such id.
ScreenPtr numbered_puzzle(const Context& context, int id);
ScreenPtr daily_puzzle(const Context& context);

/// By default the first that is not done, or if all are, the first. They count from 1.
ScreenPtr lesson_screen(const Context& context, std::optional<int> number = {});
int lessons_done(const puzzle::Progress& progress);

/// Files a last chance among the player's puzzles, if the run is their own and is stored. A failure is
/// ignored.
void keep_death(const Context& context, const journal::Run& run, const bot::LastChance& chance);
/// It closes when the player goes on.
ScreenPtr death_puzzle(const Context& context, const journal::Run& run, const bot::LastChance& chance);

/// If the file cannot be read, the progress is empty, and its `trouble` says why.
puzzle::Progress progress_of(const Context& context);

} // namespace brough::ui
