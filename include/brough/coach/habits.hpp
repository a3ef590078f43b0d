// The kinds of costly move that players repeat. Each is a group of motifs.
#pragma once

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
    std::string_view themes; ///< It names the themes of the puzzles that drill it, with spaces between.
};

inline constexpr std::array habit_rows{
    HabitRow{"taking marked blows", "You make a move that is marked ! when a safe step is as good.",
             "Before each key, look for a ! on the tile, the monster or the spell that you choose.",
             "distance stun order"},
    HabitRow{"hoarding spells", "You get hurt while you hold a spell that would have prevented it.",
             "When every step is marked !, or soon will be, read your spells before you move.",
             "choice timing combination"},
    HabitRow{"greed", "You go for gold that costs more than it gives.",
             "Gold calls a monster. Leave it while others are near you, or while you are weak.",
             "detour distance stun"},
    HabitRow{
        "giving monsters the first blow", "You walk on when a monster two steps away will strike first.",
        "If you only walk, a chaser two steps away always strikes first. Pass a turn with a spell, so that "
        "it must step up to you.",
        "parity lure waiting"},
    HabitRow{
        "getting cornered", "You step to where there is soon no safe move.",
        "The ! marks see only one turn ahead. Before you step, check that the tile has a way out that no "
        "monster can cover.",
        "corridor distance detour"},
    HabitRow{"poor choices of boon", "You take a boon that is clearly worse than another on offer.",
             "Weigh each boon together with its omen.", "boon omen"},
};

constexpr const HabitRow& row(Habit habit) {
    return habit_rows[static_cast<std::size_t>(habit)];
}

} // namespace brough::coach
