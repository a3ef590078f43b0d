#pragma once

#include "brough/duel/game.hpp"

namespace brough::bot {

enum class Strength : std::uint8_t { easy, normal, hard };

constexpr auto names_of(Strength /*tag*/) {
    return std::array{"easy", "normal", "hard"};
}

struct Skill {
    int reaction;  ///< Ticks between key presses.
    int foresight; ///< Ticks ahead that it sees a shot coming.
    int range;     ///< Ticks of flight over which it will take a shot.
    int banks;     ///< Walls that it will bounce a shot off.
    int greed;     ///< Cells that it will travel for a power-up.
};

/// The orders of a driver of any skill, who sees an arena.
duel::Orders drive(const duel::Arena& arena, duel::Side side, const Skill& skill);

/// A computer tank's orders for the coming tick. It has the same controls as a person, and no
/// memory, so a resumed duel carries on as it would have.
duel::Orders drive(const duel::Game& game, duel::Side side, Strength strength);

} // namespace brough::bot
