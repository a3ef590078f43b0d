// What a streak is.
#pragma once

#include "brough/journal/run.hpp"

#include <span>

namespace brough::league {

/// Wins in a row, and the loss that ended them, if one has.
struct Streak {
    std::string player;
    int gold = 0;
    int wins = 0;
    bool alive = false;
    std::string last_run; ///< Its id.

    friend bool operator==(const Streak&, const Streak&) = default;
};

/// True for a run that can add to a streak or end one.
bool bears_on_streak(const journal::Header& header);

struct StreakFrom {
    std::size_t first; ///< Among the runs.
    Streak streak;
};

/// Cuts one player's runs of one game into streaks, some perhaps with no win. The runs are those that
/// bear on a streak, finished or not, in the order in which they began.
std::vector<StreakFrom> streaks_in(std::span<const journal::Summary> runs);

/// Where a player stands in one game, as a run begins.
struct Form {
    std::optional<Streak> streak{};         ///< The one that is alive.
    std::vector<journal::Summary> parked{}; ///< The unfinished runs that bear on it, the oldest first.
    journal::Moment latest_start{};         ///< Of all the runs that bear on it.
};

/// The time to give a new run that bears on a streak: after all the others, whatever the clock says.
journal::Moment start_time(const Form& form, journal::Moment now);

} // namespace brough::league
