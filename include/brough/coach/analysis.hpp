// All that the coach works out about one run. The ending, the review and insights read the same analysis. It
// is made in stages and stored as text, so that no stage is worked out twice.
#pragma once

#include "brough/coach/assessment.hpp"
#include "brough/coach/blows.hpp"
#include "brough/coach/reasons.hpp"

namespace brough::coach {

/// A turn that the review names.
struct Finding {
    enum class Kind : std::uint8_t {
        last_chance,
        needless_blow, ///< Another action is proved to avoid the blow that this one led to.
        mistake,       ///< The action clearly lowered the chance to win or the score, for no gain.
        gamble,        ///< The action lowered the chance of winning, but raised the expected score.
        poor_offer,    ///< Another answer to an offer was better by more than the noise.
        bad_luck,      ///< The action was sound, and chance turned out far worse than it usually would.
    };

    Kind kind{};
    int turn = 0;
    Estimate played{};
    Estimate best{}; ///< For bad luck, this is the action played, with the estimate after chance had acted.
    Reason reason{};
    std::optional<bot::Task> proof{};  ///< The task that the best action is proved to achieve, if any.
    std::vector<std::string> sequel{}; ///< The best action and the next few of that proof, as in a journal.

    friend bool operator==(const Finding&, const Finding&) = default;
};

/// Each stage includes those before it.
enum class Stage : std::uint8_t {
    replayed,
    judged,   ///< The moves are judged and the run is assessed, which is all that insights need.
    proved,   ///< A death has its proofs, from which the ending sets a puzzle.
    reviewed, ///< The findings are made.
};

struct Analysis {
    History history;
    Stage stage = Stage::replayed;
    Assessment assessment{};
    std::vector<Judgement> judgements{}; ///< There is one for each move of the history.
    Proofs proofs{};
    /// There are at most five, each on a different turn. The turning point is first, and the rest are in
    /// order.
    std::vector<Finding> findings{};
    bool has_turning_point = false; ///< Only a run that died has one.

    const Judgement& on(int turn) const {
        return judgements[static_cast<std::size_t>(turn - history.first_turn())];
    }
    /// Returns the finding of a turn, or null.
    const Finding* finding_on(int turn) const;
};

/// Works out the stages that an analysis lacks, up to one that is wanted. The result is the same on any
/// number of cores. If the work is cancelled, the stage does not advance.
Analysis deepened(Analysis analysis, Stage wanted, WorkControl& control);

/// Raise this with any change to what the coach finds or stores, or to the networks that it asks.
inline constexpr std::uint64_t coach_version = 3;

std::string to_text(const Analysis& analysis);
/// Reads a stored analysis. It has reached no stage, unless this coach wrote the text for this very run.
Analysis parse_analysis(History history, std::string_view text);
/// Reads only the assessment, which needs no replay.
std::optional<Assessment> parse_assessment(std::string_view text);

} // namespace brough::coach
