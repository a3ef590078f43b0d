// What the coach remembers of a run. It is worked out once, stored beside the scores, and can be made again.
#pragma once

#include "brough/coach/habits.hpp"

#include <span>
#include <string>
#include <vector>

namespace brough::coach {

/// A review or an assessment covers at most this many turns, counted back from the end of the run.
inline constexpr int longest_review = 2'000;

/// A costly move that belongs to a habit.
struct Slip {
    int turn;
    Habit habit;
    int cost; ///< The points of chance to win that it gave away, out of 100.
    /// A task that another move is proved to achieve, and the move played is proved not to. It makes a drill.
    std::optional<bot::Task> task{};

    friend bool operator==(const Slip&, const Slip&) = default;
};

struct Assessment {
    int accuracy = 1000; ///< It is in tenths, from 0 to 1,000.
    int choices = 0;     ///< The number of turns with a real choice.
    std::vector<Slip> slips{};
    std::optional<Habit> fatal{}; ///< The habit behind the death, if there was one.

    int cost_of(Habit habit) const;

    friend bool operator==(const Assessment&, const Assessment&) = default;
};

/// What a run threw away, by the coach's estimate.
struct Waste {
    dungeon::Health health; ///< The hit points that were lost within two turns of a costly move.
    double gold = 0;        ///< The gold that was left behind at an exit, though it was worth its risk.
};

/// Assesses the last moves of a run, which ended in `end`, from their verdicts. It finds no drills.
Assessment assess(std::span<const Move> moves, std::span<const Verdict> verdicts, const dungeon::Game& end);
Waste waste_in(std::span<const Move> moves, std::span<const Verdict> verdicts, const dungeon::Game& end);

/// Judges every move of a run, assesses it, and finds a drill for the worst slip of each habit.
Assessment assess(dungeon::Game start, std::span<const std::string> actions, const WorkControl& control);

std::string to_text(const Assessment& assessment);
/// Returns nothing unless `to_text` wrote the text.
std::optional<Assessment> parse_assessment(std::string_view text);

} // namespace brough::coach
