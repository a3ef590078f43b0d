// How true the review is, and how quick. `review DEATHS SEED` changes the sample and its first seed.

#include "brough/bot/dungeon/review.hpp"

#include "brough/bot/dungeon/play_outs.hpp"
#include "brough/core/text.hpp"
#include "support/process.hpp"
#include "support/proofs.hpp"

#include <cstdio>

namespace {

using namespace brough;
using namespace brough::dungeon;
using Kind = bot::Finding::Kind;

struct Reviewed {
    std::vector<bot::Move> moves;
    bot::Review review;
    double seconds;

    bool names(Kind kind) const { return std::ranges::count(review.findings, kind, &bot::Finding::kind) > 0; }
    const Position& before(int turn) const { return moves[static_cast<std::size_t>(turn)].before; }
};

/// Reviews of the first runs from a seed on that end in a certain way.
std::vector<Reviewed> reviews(Seed seed, int count, int tier, int nodes, Status ending) {
    std::vector<Reviewed> all;
    for (; length(all) < count; ++seed) {
        const std::vector<std::string> actions = test::actions_of_run(seed, tier, nodes);
        Game game{seed, rules_for(tier, 1)};
        std::vector<bot::Move> moves = bot::moves_of(game, actions, length(actions));
        if (game.position().status != ending)
            continue;
        const auto start = std::chrono::steady_clock::now();
        Errand errand;
        bot::Review review = bot::review(Game{seed, rules_for(tier, 1)}, actions, errand);
        all.push_back({std::move(moves), std::move(review), test::milliseconds_since(start) / 1000});
    }
    return all;
}

template <typename Test>
int count(const std::vector<Reviewed>& runs, Test test) {
    return static_cast<int>(std::ranges::count_if(runs, test));
}

void report_proofs(const std::vector<Reviewed>& deaths) {
    constexpr Seed tries = 50;
    std::atomic<int> failed = 0;
    in_parallel(length(deaths), [&](int index) {
        const Reviewed& run = deaths[static_cast<std::size_t>(index)];
        const auto& chance = run.review.last_chance;
        if (!chance)
            return;
        bot::Solver solver{chance->task.goal, bot::usual_solver_nodes};
        for (Seed luck = 0; luck < tries; ++luck)
            failed +=
                test::holds_when_played(solver, run.before(chance->turn), chance->action, chance->task, luck)
                    ? 0
                    : 1;
    });
    std::printf("  proofs that failed, of %d play-outs each: %d\n", static_cast<int>(tries), failed.load());
}

/// Plays each run out to its end, with luck that the review never saw.
void report_mistakes(const std::vector<Reviewed>& deaths) {
    std::atomic<int> named = 0;
    std::atomic<int> confirmed = 0;
    std::atomic<int> clearly = 0;
    in_parallel(length(deaths), [&](int index) {
        const Reviewed& run = deaths[static_cast<std::size_t>(index)];
        for (const bot::Finding& finding : run.review.findings) {
            if (finding.kind != Kind::mistake)
                continue;
            const bot::Trial trial =
                bot::play_out(run.before(finding.turn), finding.played.action, finding.best.action,
                              {.pairs = 200, .turns = 2000, .nodes = 100, .luck = 1});
            const bool of_chance = finding.best.outlook.win - finding.played.outlook.win >= bot::certain / 25;
            const bot::Trial::Gain gain = of_chance ? trial.win : trial.score;
            ++named;
            confirmed += gain.mean > 0 ? 1 : 0;
            clearly += gain.mean > 2 * gain.error ? 1 : 0;
        }
    });
    std::printf("  of %d mistakes, the better move did better in %d, and by two standard errors in %d\n",
                named.load(), confirmed.load(), clearly.load());
}

void report_time(const std::vector<Reviewed>& runs) {
    const Reviewed& slowest = *std::ranges::max_element(runs, {}, &Reviewed::seconds);
    double seconds = 0;
    double turns = 0;
    for (const Reviewed& run : runs) {
        seconds += run.seconds;
        turns += length(run.moves);
    }
    std::printf("  %.2f s for every 200 turns; the slowest took %.2f s for %d\n", 200 * seconds / turns,
                slowest.seconds, length(slowest.moves));
}

} // namespace

int main(int argc, char** argv) {
    const int sample = argc > 1 ? parse_decimal<int>(argv[1]).value() : 200;
    const Seed seed = argc > 2 ? parse_decimal<Seed>(argv[2]).value() : 1;
    for (const int nodes : {bot::usual_nodes, bot::usual_nodes / 4}) {
        const auto wins = reviews(seed, sample / 4, 0, nodes, Status::won);
        std::printf("review: of %d classic wins by the bot at %d nodes, %d have a mistake named\n",
                    length(wins), nodes,
                    count(wins, [](const Reviewed& run) { return run.names(Kind::mistake); }));
    }
    for (const int tier : {0, 5}) {
        const auto deaths = reviews(seed, sample, tier, 0, Status::dead);
        std::printf(
            "tier %d: of %d deaths of the follower, %d have a last chance, and %d that or a mistake\n", tier,
            sample, count(deaths, [](const Reviewed& run) { return run.names(Kind::last_chance); }),
            count(deaths, [](const Reviewed& run) {
                return run.names(Kind::last_chance) || run.names(Kind::mistake);
            }));
        std::printf("  %d have a gamble, and %d bad luck\n",
                    count(deaths, [](const Reviewed& run) { return run.names(Kind::gamble); }),
                    count(deaths, [](const Reviewed& run) { return run.names(Kind::bad_luck); }));
        report_time(deaths);
        report_proofs(deaths);
        report_mistakes({deaths.begin(), deaths.begin() + sample / 5});
        std::fflush(stdout);
    }
}
