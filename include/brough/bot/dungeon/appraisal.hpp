#pragma once

#include "brough/dungeon/position.hpp"

namespace brough::bot {

/// A chance of 100%.
inline constexpr int certain = 10'000;

/// What the bot plays for, and so what its numbers mean.
enum class Aim : std::uint8_t {
    gold,     ///< A blend of safety, progress and gold, in which a hit point is about 400.
    survival, ///< The estimated chance of winning the run, out of `certain`.
};

/// Judges a position without looking ahead.
int appraise(const dungeon::Position& position, Aim aim);

/// Judges a position in which a level has just been dealt, without looking at that level, which
/// the player could not have seen.
int appraise_unseen(const dungeon::Position& position, Aim aim);

} // namespace brough::bot
