// What the coach remembers of a run when it looks at many together.
#pragma once

#include "brough/bot/dungeon/solver.hpp"
#include "brough/coach/habits.hpp"
#include "brough/coach/judgement.hpp"

namespace brough::coach {

/// A run with fewer real choices than this says nothing of a player's accuracy or habits.
inline constexpr int fewest_choices = 20;

/// A costly move that belongs to a habit.
struct Slip {
    int turn = 0;
    Habit habit{};
    int cost = 0; ///< The points of chance to win that it gave away, out of 100.
    /// A task that another move is proved to achieve, and the move played is proved not to. It makes a drill.
    std::optional<bot::Task> task{};

    friend bool operator==(const Slip&, const Slip&) = default;
};

struct Assessment {
    int accuracy = 1000; ///< It is in thousandths. A run with no real choice has given nothing away.
    int choices = 0;     ///< The number of turns with a real choice.
    std::vector<Slip> slips{};
    std::optional<Habit> fatal{}; ///< The habit behind the death, if there was one.

    bool counts() const { return choices >= fewest_choices; }
    int cost_of(Habit habit) const;

    friend bool operator==(const Assessment&, const Assessment&) = default;
};

/// Sums up the judgements of a history's moves, and finds a drill for the worst slip of each habit.
Assessment assess(const History& history, std::span<const Judgement> judgements, const WorkControl& control);

} // namespace brough::coach
