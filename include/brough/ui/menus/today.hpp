#pragma once

#include "brough/puzzle/progress.hpp"
#include "brough/ui/shell/screen.hpp"

namespace brough::ui {

/// The screen for the two dailies and the daily puzzle.
ScreenPtr today_screen(const Context& context);

/// Returns the time until the dailies change, which is at midnight UTC.
Duration time_left_today(const Context& context);

/// Counts how many of those three the player has begun on a day.
int dailies_begun(const Context& context, const puzzle::Progress& progress, journal::Moment day);

/// Counts the days in a row on which they have played anything. A day that is not over breaks no row.
int days_in_a_row(const Context& context, const puzzle::Progress& progress);

} // namespace brough::ui
