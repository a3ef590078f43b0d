// The functions that open a puzzle, a lesson or a death.
#pragma once

#include "brough/coach/insights.hpp"
#include "brough/coach/last_chance.hpp"
#include "brough/league/archive.hpp"
#include "brough/puzzle/progress.hpp"
#include "brough/puzzle/puzzle.hpp"
#include "brough/ui/shell/screen.hpp"

namespace brough::ui {

/// A puzzle together with how it is presented. It is a shipped puzzle, a lesson, or one of the player's
/// deaths.
struct Exercise {
    /// Makes the screen to go on to, or returns null if there is none.
    using Sequel = std::function<ScreenPtr(const Context&)>;

    puzzle::Puzzle puzzle;
    std::string subject; ///< The key of its record in the player's progress.
    std::string title;
    bool picked = false; ///< The player chose it by its id or its theme, so it cannot move their rating.
    Sequel next{};
    Sequel previous{};
    std::string guidance{}; ///< Only a lesson has guidance.
    std::string praise{};   ///< The text that is shown once it is solved.
    std::string day{};      ///< The date, if it is the daily puzzle.
    bool is_drill = false;  ///< A drill shows the danger marks, as a lesson and a real run do.
};

ScreenPtr puzzle_screen(const Context& context, Exercise exercise);
/// Shows an offer that the player answered poorly, and judges their new answer.
ScreenPtr offer_drill(const Context& context, Exercise exercise);

/// Returns a position of a run. Throws Error if it has no such turn, or may not be studied just now.
dungeon::Position own_position(const Context& context, const journal::Run& run, int turn);

/// Returns the exercise for a shipped puzzle, with nothing to follow it.
Exercise exercise_for(int id);

/// Drills the worst habit of some runs, which must have one.
ScreenPtr drill(const Context& context, std::span<const coach::AssessedRun> runs);
/// Counts the player's own positions that a drill of a habit would set.
int drills_due(std::span<const coach::AssessedRun> runs, coach::Habit habit,
               const puzzle::Progress& progress);

ScreenPtr puzzle_menu(const Context& context);
/// The player's record in each theme, from which they can pick one to practise.
ScreenPtr theme_menu(const Context& context);

/// Opens an unseen puzzle near the player's rating. Their own deaths come among those that follow.
ScreenPtr next_puzzle(const Context& context);
/// Deals one puzzle after another that is rated well above the player, or well below.
ScreenPtr offset_puzzle(const Context& context, bool harder);

/// Opens the latest death that is not solved, or a puzzle if there is none.
ScreenPtr next_death(const Context& context);
/// Throws Error if there is no such id.
ScreenPtr numbered_puzzle(const Context& context, int id);
ScreenPtr daily_puzzle(const Context& context);
/// Deals one puzzle after another on a theme.
ScreenPtr themed_puzzle(const Context& context, puzzle::Theme theme);
/// Goes through the puzzles that the player has missed. Throws Error if there are none.
ScreenPtr failed_puzzle(const Context& context);

/// Each opens the first of its lessons that is not done, or its very first if all are done.
ScreenPtr lesson_screen(const Context& context);
ScreenPtr all_lessons_screen(const Context& context);
ScreenPtr gauntlet_lessons_screen(const Context& context);
/// True once the lessons on the gauntlet are solved.
bool knows_the_gauntlet(const puzzle::Progress& progress);
/// These first lessons lead into a first run. The rest are offered before a first gauntlet.
inline constexpr int dungeon_lessons = 8;
int lessons_done(const puzzle::Progress& progress);

/// Adds a last chance to the player's puzzles, if the run is their own and is stored. Errors are ignored.
void keep_death(const Context& context, const journal::Run& run, const coach::LastChance& chance);
/// Opens the puzzle of one death. The screen closes when the player goes on.
ScreenPtr death_puzzle(const Context& context, const journal::Run& run, const coach::LastChance& chance);

/// Loads the player's progress, followed by some lines that are not yet saved. Its `trouble` says why, if any
/// of its file cannot be read.
puzzle::Progress progress_of(const Context& context, std::string_view unsaved = {});

} // namespace brough::ui
