#include "brough/coach/assessment.hpp"

#include "brough/coach/reasons.hpp"

#include <algorithm>

namespace brough::coach {
namespace {

using namespace dungeon;

constexpr int least_slip = 30;
constexpr int turns_to_a_death = 8;

/// Seeks a task that `best` is proved to achieve, so that the drill agrees with the review.
std::optional<bot::Task> drill_for(const Move& move, Action best, const WorkControl& control) {
    constexpr int nodes = 20'000;
    for (const bot::Goal goal : {bot::Goal::unhurt, bot::Goal::survive}) {
        bot::Solver solver{goal, nodes, &control};
        for (const int turns : {3, 4, 2})
            if (solver.prove(move.before, move.action, turns) == bot::Proof::refuted &&
                solver.prove(move.before, best, turns) == bot::Proof::proved)
                return bot::Task{goal, turns};
    }
    return std::nullopt;
}

/// Returns the costliest of the slips that pass a test, or null.
template <typename Test>
Slip* worst_of(std::vector<Slip>& slips, Test test) {
    Slip* worst = nullptr;
    for (Slip& slip : slips)
        if (test(slip) && (worst == nullptr || slip.cost > worst->cost))
            worst = &slip;
    return worst;
}

} // namespace

int Assessment::cost_of(Habit habit) const {
    int cost = 0;
    for (const Slip& slip : slips)
        cost += slip.habit == habit ? slip.cost : 0;
    return cost;
}

Assessment assess(const History& history, std::span<const Judgement> judgements, const WorkControl& control) {
    Assessment assessment;
    std::int64_t kept = 0;
    std::int64_t staked = 0;
    for (int turn = history.first_turn(); const Judgement& judgement : judgements) {
        const Move& move = history.on(turn);
        kept += std::int64_t{judgement.stake} * judgement.accuracy;
        staked += judgement.stake;
        assessment.choices += judgement.stake > 0 ? 1 : 0;
        if (judgement.chance_lost() >= (move.before.offer.empty() ? least_slip : noise_in_offers))
            if (const auto habit = habit_behind(move.before, judgement.best.action, move.action))
                assessment.slips.push_back({turn, *habit, (judgement.chance_lost() + 5) / 10});
        ++turn;
    }
    if (staked > 0)
        assessment.accuracy = static_cast<int>(kept / staked);

    const auto is_late = [&](const Slip& slip) { return history.turns() - slip.turn <= turns_to_a_death; };
    if (const Slip* slip = history.died() ? worst_of(assessment.slips, is_late) : nullptr)
        assessment.fatal = slip->habit;
    for (const Habit habit : habits) {
        Slip* slip = worst_of(assessment.slips, [&](const Slip& each) { return each.habit == habit; });
        if (slip != nullptr && habit != Habit::boons)
            slip->task = drill_for(
                history.on(slip->turn),
                judgements[static_cast<std::size_t>(slip->turn - history.first_turn())].best.action, control);
    }
    return assessment;
}

} // namespace brough::coach
