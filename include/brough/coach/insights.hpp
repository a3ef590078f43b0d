// What a player's latest runs have in common. With too few runs, these functions guess nothing.
#pragma once

#include "brough/coach/assessment.hpp"

namespace brough::coach {

inline constexpr int runs_remembered = 100;
/// Habits and trends are of this many of the latest runs.
inline constexpr int recent_runs = 20;
inline constexpr int fewest_runs = 3;

struct AssessedRun {
    std::string id;
    Assessment assessment;
    std::string day{}; ///< The date on which the run began.
};

/// Compares the older half of the recent runs with the newer half.
struct Trend {
    double before;
    double now;
    bool is_clear; ///< The difference is more than twice its standard error.
};

struct HabitRecord {
    Habit habit;
    double cost; ///< The points of chance to win that it gives away in a run, on average.
    int runs;    ///< How many of the recent runs have it.
    std::optional<Trend> trend;
};

// Each of these takes the runs with the oldest first.

/// Returns the habits that recur and cost enough to be named, the worst first.
std::vector<HabitRecord> habits_in(std::span<const AssessedRun> runs);
std::optional<Trend> accuracy_trend(std::span<const AssessedRun> runs);

/// Returns one line on the last run: that its death repeats a habit, that it is the most accurate, or only
/// its accuracy. `are_all` is true if the player has no other runs.
std::string remark_on_last(std::span<const AssessedRun> runs, bool are_all);

} // namespace brough::coach
