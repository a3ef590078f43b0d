// The kinds of costly move that players repeat.
#pragma once

#include "brough/coach/verdict.hpp"
#include "brough/core/names.hpp"

#include <array>

namespace brough::coach {

enum class Habit : std::uint8_t { marks, spells, greed, parity, cornered, boons };

constexpr auto names_of(Habit /*tag*/) {
    return std::array{"marks", "spells", "greed", "parity", "cornered", "boons"};
}

inline constexpr std::array habits{Habit::marks,  Habit::spells,   Habit::greed,
                                   Habit::parity, Habit::cornered, Habit::boons};

struct HabitRow {
    std::string_view title; ///< It is written to follow "by".
    std::string_view fault;
    std::string_view cure;
};

const HabitRow& row(Habit habit);

/// Says which habit a costly move belongs to, if any. `hurt_soon` is true if the player was hurt on that turn
/// or on one of the next two.
std::optional<Habit> habit_behind(const Move& move, const Verdict& verdict, bool hurt_soon);

} // namespace brough::coach
