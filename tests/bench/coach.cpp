// Measures whether the coach's chances are true, whether accuracy follows strength, and whether habits are
// found. `coach PART RUNS SEED` picks one of chances, offers, accuracy and habits, and changes its sample.
#include "brough/bot/dungeon/chances.hpp"
#include "brough/coach/insights.hpp"
#include "planted.hpp"
#include "runs.hpp"

#include <cmath>
#include <cstdio>

using namespace brough;
using namespace brough::bench;
using namespace brough::dungeon;

namespace {

constexpr std::array tiers{0, 1, 5};

void check_chances(int runs, Seed seed) {
    for (const int tier : {0, 1, 5, 10}) {
        const Rules rules = rules_for(tier);
        const Records records = play_runs(rules, as_rival(bot::reference_rival(rules)), runs, seed);
        Calibration calibration;
        calibration.add(records, 3, [](const Position& position) { return bot::chances_in(position).win; });
        std::printf("tier %d: %s wins %.1f%% of %d runs\n", tier,
                    std::string{bot::reference_rival(rules).name}.c_str(), win_percent(records), runs);
        calibration.print();
    }
}

/// Plays each offer that the coach calls poor to the end of the run, with both answers.
void check_offers(int runs, Seed seed) {
    for (const int tier : {1, 5}) {
        std::vector<std::pair<coach::Move, coach::Judgement>> poor;
        int offers = 0;
        for (const Record& record : play_runs(rules_for(tier), in_style(bot::follower), runs, seed))
            record.replay([&](const Position& position, Action action, const Game& /*after*/) {
                if (position.offer.empty())
                    return;
                ++offers;
                if (const auto judgement = coach::judge_move({position, action});
                    judgement.chance_lost() >= coach::noise_in_offers)
                    poor.push_back({{position, action}, judgement});
            });
        std::vector<double> gains(poor.size());
        in_parallel(length(poor), [&](int number) {
            const auto& [move, judgement] = poor[static_cast<std::size_t>(number)];
            gains[static_cast<std::size_t>(number)] =
                coach::play_out(move.before, move.action, judgement.best.action,
                                {.futures = 150, .turns = 600, .salt = 1})
                    .chance.mean /
                coach::certainty;
        });
        Mean said;
        Mean found;
        Mean right;
        for (std::size_t index = 0; index < poor.size(); ++index) {
            said.add(poor[index].second.chance_lost() / double{coach::certainty});
            found.add(gains[index]);
            right.add(gains[index] > 0 ? 1 : 0);
        }
        std::printf("tier %d: %d of %d first answers are called poor, by %.1f points; play-outs find %.1f, "
                    "and agree on %.0f%%\n",
                    tier, said.count, offers, said.percent(), found.percent(), right.percent());
    }
}

void check_accuracy(int runs, Seed seed) {
    for (const int tier : tiers) {
        const auto played_by = [&](const Strategy& strategy) {
            return assessed(play_runs(rules_for(tier), strategy, runs, seed));
        };
        std::vector<double> means;
        std::printf("tier %d, the rivals' accuracy over %d runs:", tier, runs);
        for (const bot::Rival& rival : bot::rivals())
            std::printf(" %.1f",
                        means.emplace_back(coach::mean_accuracy(played_by(as_rival(rival))).value()));
        std::puts("");
        const double moles = means[2];
        const auto report = [&](const char* name, const std::vector<coach::AssessedRun>& all) {
            const auto rated = coach::runs_that_count(all, runs);
            const auto reaches_mole = [&](const auto& run) { return run.assessment.accuracy >= 10 * moles; };
            std::printf("  %s: %d runs count, with an accuracy of %.1f, and %d reach the mean of Mole\n",
                        name, length(rated), coach::mean_accuracy(all).value_or(0),
                        static_cast<int>(std::ranges::count_if(rated, reaches_mole)));
        };
        report("pacing", played_by(pace));
        report("seeking death after 100 turns", assessed(runs_thrown_away(rules_for(tier), runs, seed)));
        std::fflush(stdout);
    }
}

/// A trial is ten runs. The trials are drawn from a pool of runs, because each takes a while to assess.
void print_trials(const std::string& label, std::vector<coach::AssessedRun> pool) {
    constexpr int trials = 1000;
    std::array<Mean, coach::habits.size() + 1> first;
    Random random{1};
    for (int trial = 0; trial < trials; ++trial) {
        random.shuffle(pool);
        const auto found = coach::habits_in(std::span{pool}.first(10));
        for (std::size_t index = 0; index < first.size(); ++index)
            first[index].add(
                index == (found.empty() ? coach::habits.size() : static_cast<std::size_t>(found[0].habit))
                    ? 1
                    : 0);
    }
    std::printf("%-18s", label.c_str());
    for (const Mean& mean : first)
        std::printf(" %8.0f", mean.percent());
    std::printf("   cost:");
    for (const coach::Habit habit : coach::habits) {
        Mean cost;
        for (const auto& run : pool)
            cost.add(run.assessment.cost_of(habit));
        std::printf(" %.0f", cost.value());
    }
    std::puts("");
    std::fflush(stdout);
}

void check_habits(int runs, Seed seed) {
    std::puts("% named first:        marks   spells    greed   parity cornered    boons     none");
    for (const int tier : {0, 5}) {
        const auto trials = [&](std::string_view name, const Strategy& strategy) {
            print_trials(concat("tier ", tier, ' ', name),
                         assessed(play_runs(rules_for(tier), strategy, runs, seed)));
        };
        for (const coach::Habit habit : coach::habits)
            if (tier > 0 || habit != coach::Habit::boons)
                trials(name(habit), with_habit(habit));
        trials("bot", bot_with(bot::usual_nodes));
    }
}

} // namespace

int main(int argc, char** argv) {
    const std::span arguments{argv, static_cast<std::size_t>(argc)};
    const std::string_view part = argc > 1 ? arguments[1] : "";
    const Seed seed = argument(arguments, 3, first_fresh_seed);
    if (part.empty() || part == "chances")
        check_chances(argument(arguments, 2, 2'000), seed);
    if (part.empty() || part == "offers")
        check_offers(argument(arguments, 2, 30), seed);
    if (part.empty() || part == "accuracy")
        check_accuracy(argument(arguments, 2, 20), seed);
    if (part.empty() || part == "habits")
        check_habits(argument(arguments, 2, 30), seed);
}
