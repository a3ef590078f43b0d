// What a player's latest runs have in common. A run counts by its real choices, and one that has too few
// does not count at all. With too few runs, these functions guess nothing.
#pragma once

#include "brough/coach/assessment.hpp"

namespace brough::coach {

inline constexpr int runs_remembered = 100;
/// Habits and trends are of this many of the latest runs that count.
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
    double cost; ///< The points of chance to win that it gives away in a run of the player's usual length.
    int runs;    ///< How many of the recent runs have it.
    std::optional<Trend> trend;
};

// Each of these takes the runs with the oldest first.

/// Returns the latest runs that count.
std::vector<AssessedRun> runs_that_count(std::span<const AssessedRun> runs, int most = recent_runs);
/// Returns a percentage, or nothing if none of the runs counts.
std::optional<double> mean_accuracy(std::span<const AssessedRun> runs);
std::optional<Trend> accuracy_trend(std::span<const AssessedRun> runs);
/// Returns the habits that recur and cost enough to be named, the worst first.
std::vector<HabitRecord> habits_in(std::span<const AssessedRun> runs);

} // namespace brough::coach
