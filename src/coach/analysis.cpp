#include "brough/coach/analysis.hpp"

#include "brough/coach/review.hpp"

namespace brough::coach {
namespace {

void judge_moves(Analysis& analysis, WorkControl& control) {
    const std::span<const Move> moves = analysis.history.moves();
    analysis.judgements.resize(moves.size());
    std::atomic<int> done = 0;
    const auto judge_one = [&](int number) {
        if (const auto index = static_cast<std::size_t>(number); !control.cancelled)
            analysis.judgements[index] = judge_move(moves[index]);
        control.percent = 30 * ++done / length(moves);
    };
    in_parallel(length(moves), judge_one, control.cores);
    if (!control.cancelled)
        analysis.assessment = assess(analysis.history, analysis.judgements, control);
}

} // namespace

const Finding* Analysis::finding_on(int turn) const {
    const auto found = std::ranges::find(findings, turn, &Finding::turn);
    return found == findings.end() ? nullptr : &*found;
}

Analysis deepened(Analysis analysis, Stage wanted, WorkControl& control) {
    const auto lacks = [&](Stage stage) {
        return analysis.stage < stage && stage <= wanted && !control.cancelled;
    };
    const History& history = analysis.history;
    // The solver has one thread, so it runs beside the judging.
    const auto judge_or_prove = [&](int part) {
        if (part == 0 && lacks(Stage::judged))
            judge_moves(analysis, control);
        if (part == 1 && lacks(Stage::proved) && history.died())
            analysis.proofs = account_for_blows(history, find_last_chance(history, control), control);
    };
    in_parallel(wanted > Stage::judged ? 2 : 1, judge_or_prove, control.cores);
    if (lacks(Stage::reviewed))
        add_findings(analysis, control);
    if (!control.cancelled)
        analysis.stage = std::max(analysis.stage, wanted);
    return analysis;
}

} // namespace brough::coach
