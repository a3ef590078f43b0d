// Measures how true and how quick the review is. `review DEATHS SEED` changes the sample and its first seed.

#include "bench/planted.hpp"
#include "bench/thinker.hpp"
#include "support/process.hpp"
#include "support/proofs.hpp"

#include <cstdio>
#include <map>

namespace {

using namespace brough;
using namespace brough::bench;
using namespace brough::dungeon;

struct Reviewed {
    coach::Analysis review;
    double seconds;

    const Position& before(int turn) const { return review.history.on(turn).before; }
    const coach::Finding* turning_point() const {
        return review.has_turning_point ? review.findings.data() : nullptr;
    }
};

/// Reviews the first `count` runs, from `seed` on, that have the given ending.
std::vector<Reviewed> reviews(const Rules& rules, const Strategy& strategy, Status ending, int count,
                              Seed seed) {
    std::vector<Reviewed> all;
    for (; length(all) < count; ++seed) {
        const Record record = play_runs(rules, strategy, 1, seed)[0];
        if (record.end.status != ending)
            continue;
        const auto start = std::chrono::steady_clock::now();
        coach::Analysis review = analysis_of(record, coach::Stage::reviewed);
        all.push_back({std::move(review), test::milliseconds_since(start) / 1000});
    }
    return all;
}

template <typename Test>
int count(const std::vector<Reviewed>& runs, Test test) {
    return static_cast<int>(std::ranges::count_if(runs, test));
}

/// A proof is played out under real chance. An estimate is played to the end of the run by the reference
/// rival, in pairs, with luck that the review never saw.
void check_turning_points(const std::vector<Reviewed>& deaths) {
    constexpr Seed tries = 20;
    std::atomic<int> proved = 0;
    std::atomic<int> broken = 0;
    std::atomic<int> confirmed = 0;
    std::atomic<int> clearly = 0;
    in_parallel(length(deaths), [&](int index) {
        const Reviewed& run = deaths[static_cast<std::size_t>(index)];
        const coach::Finding* point = run.turning_point();
        if (point == nullptr)
            return;
        if (const auto task = point->proof) {
            bot::Solver solver{task->goal, bot::usual_solver_nodes};
            for (Seed luck = 0; luck < tries; ++luck)
                broken +=
                    test::holds_when_played(solver, run.before(point->turn), point->best.action, *task, luck)
                        ? 0
                        : 1;
            ++proved;
            return;
        }
        const coach::Trial::Gain gain =
            coach::play_out(run.before(point->turn), point->played.action, point->best.action,
                            {.futures = 200, .turns = most_turns, .salt = 1})
                .chance;
        confirmed += gain.mean > 0 ? 1 : 0;
        clearly += gain.mean > 2 * gain.error ? 1 : 0;
    });
    std::printf("  %d are proved, and %d play-outs of those failed; %d more are confirmed, %d by two "
                "standard errors\n",
                proved.load(), broken.load(), confirmed.load(), clearly.load());
}

/// Plays the first mistake that lies more than five turns before each death to the end of the run, with both
/// moves.
void check_early_findings(const std::vector<Reviewed>& deaths) {
    std::atomic<int> found = 0;
    std::atomic<int> confirmed = 0;
    std::atomic<int> clearly = 0;
    in_parallel(length(deaths), [&](int index) {
        const Reviewed& run = deaths[static_cast<std::size_t>(index)];
        const auto early = std::ranges::find_if(run.review.findings, [&](const coach::Finding& each) {
            return each.kind == coach::Finding::Kind::mistake && run.review.history.turns() - each.turn > 6;
        });
        if (early == run.review.findings.end())
            return;
        const coach::Trial::Gain gain =
            coach::play_out(run.before(early->turn), early->played.action, early->best.action,
                            {.futures = 150, .turns = most_turns, .salt = 1})
                .chance;
        ++found;
        confirmed += gain.mean > 0 ? 1 : 0;
        clearly += gain.mean > 2 * gain.error ? 1 : 0;
    });
    std::printf("  %d have a mistake more than five turns before the end; play-outs confirm %d, and %d by "
                "two standard errors\n",
                found.load(), confirmed.load(), clearly.load());
}

/// Counts how often each motif is chosen, and how many turning points share the commonest lesson.
void report_reasons(const std::vector<Reviewed>& deaths) {
    std::vector<int> chosen(coach::motifs().size());
    std::map<std::size_t, int> lessons;
    int commonest = 0;
    for (const Reviewed& run : deaths) {
        for (const coach::Finding& finding : run.review.findings)
            for (const auto& difference : {finding.reason.fault, finding.reason.spared, finding.reason.merit})
                if (difference)
                    ++chosen[difference->motif];
        if (const coach::Finding* point = run.turning_point(); point != nullptr && point->reason.lesson)
            commonest = std::max(commonest, ++lessons[*point->reason.lesson]);
    }
    std::printf("  %d turning points have the commonest lesson; the motifs of all findings:", commonest);
    for (std::size_t index = 0; index < chosen.size(); ++index)
        std::printf(" %s %d,", std::string{coach::motifs()[index].name}.c_str(), chosen[index]);
    std::puts("");
}

void report_time(const std::vector<Reviewed>& runs) {
    const Reviewed& slowest = *std::ranges::max_element(runs, {}, &Reviewed::seconds);
    double seconds = 0;
    double turns = 0;
    for (const Reviewed& run : runs) {
        seconds += run.seconds;
        turns += run.review.history.turns();
    }
    std::printf("  %.2f s for every 200 turns; the slowest took %.2f s for %d\n", 200 * seconds / turns,
                slowest.seconds, slowest.review.history.turns());
}

} // namespace

int main(int argc, char** argv) {
    const std::span arguments{argv, static_cast<std::size_t>(argc)};
    const int sample = argument(arguments, 1, 200);
    const Seed seed = argument(arguments, 2, first_fresh_seed);
    const auto wins = reviews({}, bot_with(bot::usual_nodes), Status::won, sample / 5, seed);
    std::printf("review: of %d classic wins by the bot, %d have a mistake named\n", length(wins),
                count(wins, [](const Reviewed& run) {
                    return std::ranges::count(run.review.findings, coach::Finding::Kind::mistake,
                                              &coach::Finding::kind) > 0;
                }));
    for (const int tier : {0, 5}) {
        for (const auto& [name, strategy] :
             {std::pair{"reference rival", as_rival(bot::reference_rival(rules_for(tier)))},
              {"thinker", think_one_turn_ahead}}) {
            const auto deaths = reviews(rules_for(tier), strategy, Status::dead, sample, seed);
            std::printf(
                "tier %d: of %d deaths of the %s, %d have a turning point, %d a last chance and %d a "
                "puzzle\n",
                tier, sample, name,
                count(deaths,
                      [](const Reviewed& run) {
                          return run.turning_point() != nullptr &&
                                 run.turning_point()->best.action != run.turning_point()->played.action;
                      }),
                count(deaths, [](const Reviewed& run) { return run.review.proofs.last_chance.has_value(); }),
                count(deaths, [](const Reviewed& run) { return run.review.proofs.puzzle().has_value(); }));
            check_turning_points(deaths);
            check_early_findings(deaths);
            report_reasons(deaths);
            report_time(deaths);
            std::fflush(stdout);
        }
    }
}
