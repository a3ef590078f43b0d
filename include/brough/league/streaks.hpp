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
    std::string last_run; ///< The id of the streak's latest run.

    friend bool operator==(const Streak&, const Streak&) = default;
};

/// True for a run that can add to a streak or end one.
bool bears_on_streak(const journal::Header& header);

struct StreakFrom {
    std::size_t first; ///< The index of the streak's first run.
    Streak streak;
};

/// Cuts one player's runs of one game into streaks, some of which may have no win. `runs` must hold every run
/// that bears on a streak, finished or not, in the order in which they began.
std::vector<StreakFrom> streaks_in(std::span<const journal::Summary> runs);

/// A player's streak in one game, at the moment when a new run begins.
struct StreakState {
    std::optional<Streak> streak{};         ///< The streak that is still alive, if any.
    std::vector<journal::Summary> parked{}; ///< The unfinished runs that bear on the streak, oldest first.
};

/// Counts the days in a row, up to today or yesterday, on which someone has played. Their own calendar is not
/// known, least of all over ssh. So it is the calendar by which the count reaches furthest back: the
/// machine's if that will do, and otherwise the one that gives the fewest days.
int days_in_a_row(std::vector<journal::Moment> times, journal::Moment now,
                  std::chrono::seconds machines_offset);

} // namespace brough::league
