#pragma once

#include "brough/bot/dungeon/search.hpp"
#include "brough/coach/assessment.hpp"
#include "brough/coach/blows.hpp"
#include "brough/coach/contrast.hpp"
#include "brough/dungeon/game.hpp"

#include <vector>

namespace brough::coach {

/// A turn that the review names.
struct Finding {
    enum class Kind : std::uint8_t {
        last_chance,
        needless_blow, ///< Another action is proved to avoid the blow that this one led to.
        mistake,       ///< The action clearly lowered the chance to win or the score, for no gain.
        gamble,        ///< The action lowered the chance of winning, but raised the expected score.
        poor_offer,    ///< Another answer to an offer was better by more than the noise.
        bad_luck,      ///< Chance turned out far worse than it usually would.
    };

    Kind kind;
    int turn;
    bot::Choice played;
    bot::Choice best;  ///< For bad luck, this is the action played, with the outlook after chance had acted.
    Contrast reason{}; ///< Why the best action is better than the one played.
    std::string aftermath{};          ///< Sentences on what really happened next, if that adds to the reason.
    std::optional<bot::Task> proof{}; ///< The task that the best action is proved to achieve, if any.
    std::vector<std::string> sequel{}; ///< The next few actions of that proof, in words.
};

struct Review {
    int first_turn = 0;
    std::vector<Verdict> verdicts; ///< One for each turn, starting at `first_turn`.
    /// There are at most five, each on a different turn. The turning point is first, then the worst mistakes.
    std::vector<Finding> findings;
    bool has_turning_point = false; ///< Only a run that died has a turning point.
    int accuracy = 0;               ///< It is in tenths, from 0 to 1,000.
    Waste waste;
    std::optional<LastChance> last_chance;
    std::string killer;      ///< Empty unless the run ended in death.
    std::vector<Blow> blows; ///< Empty unless the run ended in death.

    /// Returns the highest chance of winning that the run had once a finding's move was played.
    std::int64_t best_chance_after(const Finding& finding) const;
    /// Returns the costliest mistake that came well before the turning point and was never made good, or
    /// null.
    const Finding* first_wrong_turn() const;

    const Verdict& on(int turn) const { return verdicts[static_cast<std::size_t>(turn - first_turn)]; }
};

/// Reviews a run. The result is the same on any number of cores.
Review review(dungeon::Game start, std::span<const std::string> actions, WorkControl& control);

} // namespace brough::coach
