#pragma once

#include "brough/dungeon/position.hpp"

namespace brough::bot {

/// A chance of 100%.
inline constexpr int certain = 10'000;

/// What the bot thinks of a position.
struct Outlook {
    int worth = 0;    ///< What it plays for: safety, progress and gold. A hit point is about 100.
    int survival = 0; ///< Its estimate of the chance of winning the run, out of `certain`.
};

/// Judges a position without looking ahead.
Outlook appraise(const dungeon::Position& position);

/// Judges a position in which a level has just been dealt, without looking at that level, which
/// the player could not have seen.
Outlook appraise_unseen(const dungeon::Position& position, int);

} // namespace brough::bot
