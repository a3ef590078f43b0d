#pragma once

#include "brough/duel/game.hpp"

namespace brough::bot {

enum class Strength : std::uint8_t { easy, normal, hard };

constexpr auto names_of(Strength /*tag*/) {
    return std::array{"easy", "normal", "hard"};
}

struct Skill {
    int reaction;  ///< The ticks that pass between two of its key presses.
    int foresight; ///< How many ticks ahead it sees a shot coming.
    int range;     ///< The longest flight, in ticks, of a shot that it will take.
    int banks;     ///< The most walls that it will bounce a shot off.
    int greed;     ///< The most cells that it will travel for a power-up.
};

/// Returns the orders that a driver with this skill gives to one tank.
duel::Orders drive(const duel::Arena& arena, duel::Side side, const Skill& skill);

/// Returns a computer tank's orders for the coming tick. The driver has the same controls as a person. It
/// keeps no state, so a resumed duel carries on exactly as it would have.
duel::Orders drive(const duel::Game& game, duel::Side side, Strength strength);

} // namespace brough::bot
