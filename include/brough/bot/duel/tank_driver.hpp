#pragma once

#include "brough/duel/game.hpp"

namespace brough::bot {

enum class Strength : std::uint8_t { easy, normal, hard };

constexpr auto names_of(Strength /*tag*/) {
    return std::array{"easy", "normal", "hard"};
}

/// A computer tank's orders for the coming tick. It has the same controls as a person, and no
/// memory, so a resumed duel carries on as it would have.
duel::Orders drive(const duel::Game& game, duel::Side side, Strength strength);

} // namespace brough::bot
