// The coach's judgement of one move. It is an estimate, and it judges the choice and not the luck.
#pragma once

#include "brough/bot/dungeon/search.hpp"
#include "brough/coach/history.hpp"

namespace brough::coach {

/// A chance is a whole number of thousandths.
inline constexpr int certainty = 1'000;

/// Two answers to an offer cannot be told apart unless their chances differ by this much.
inline constexpr int noise_in_offers = 80;

/// How the reference rival's run would end after an action. It shows what a move costs a person.
struct Estimate {
    dungeon::Action action = dungeon::refusal;
    int chance = 0;
    int gold = 0; ///< It is in tenths.

    friend bool operator==(const Estimate&, const Estimate&) = default;
};

Estimate estimate_of(const bot::Choice& choice);
/// Returns the reference rival's chance of winning from a position, which may be the end of the run.
int chance_in(const dungeon::Position& position);

struct Judgement {
    Estimate played;
    /// It is the move played, unless the bot agrees that there was a better one. Two judges seldom share an
    /// error.
    Estimate best;
    int accuracy = 0; ///< It is in thousandths.
    int stake = 0;    ///< The weight of the turn in a run's accuracy. It is 0 if there was no real choice.

    int chance_lost() const { return best.chance - played.chance; }
    int gold_lost() const { return best.gold - played.gold; }

    friend bool operator==(const Judgement&, const Judgement&) = default;
};

Judgement judge_move(const Move& move);

} // namespace brough::coach
