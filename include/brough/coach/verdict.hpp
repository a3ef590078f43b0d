// The coach's judgement of one move. It is an estimate, and it judges the choice and not the luck.
#pragma once

#include "brough/bot/dungeon/search.hpp"
#include "brough/coach/last_chance.hpp"

namespace brough::coach {

/// The outlooks are the reference rival's, so they show what a move costs a person.
struct Verdict {
    bot::Choice played{dungeon::refusal, {}};
    /// It is the move played, unless the bot agrees that there was a better one. Two judges seldom share an
    /// error.
    bot::Choice best = played;
    std::int64_t chance = 0; ///< The chance of winning before the move.
    int level = 0;
    /// The share of the move's worth that was kept, from 0 to 1. It is empty if there was no real choice.
    std::optional<double> accuracy{};

    /// Returns the chance of winning that the move gave away, from 0 to 1.
    double chance_lost() const;
    double gold_lost() const;
};

Verdict judge_move(const Move& move);

/// Two answers to an offer cannot be told apart unless their chances differ by this much.
inline constexpr double noise_in_offers = 0.08;

inline double fraction(std::int64_t outlook) {
    return static_cast<double>(outlook) / bot::outlook_unit;
}

} // namespace brough::coach
