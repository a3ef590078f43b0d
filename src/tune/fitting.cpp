// The method is temporal-difference learning by self-play, starting from random weights. In each round the
// bot plays a batch of runs with the current network. TD(lambda) turns each run into targets for its
// positions, and stochastic gradient descent moves the weights toward them. A last batch at full effort
// calibrates the estimates. The result does not depend on the number of cores.

#include "brough/tune/fitting.hpp"

#include "brough/bot/dungeon/fitted.hpp"
#include "brough/core/parallel.hpp"
#include "brough/core/text.hpp"
#include "brough/tune/self_play.hpp"

#include <cmath>
#include <cstdio>
#include <functional>
#include <utility>

namespace brough::tune {
namespace {

struct Stage {
    int rounds;
    int runs;   ///< The runs played in each round.
    int nodes;  ///< The search's nodes for each move.
    int passes; ///< The passes of gradient descent over a round's samples.
    float first_rate;
    float last_rate;
};

// The first stage plays many quick runs with no search. The second plays fewer, with a shallow search.
constexpr std::array stages{Stage{1600, 192, 1, 1, 0.02F, 0.001F}, Stage{500, 128, 100, 2, 0.002F, 0.0003F}};
constexpr int calibration_runs = 1000;

constexpr Stage chance_stage{900, 128, 1, 1, 0.004F, 0.0003F};
constexpr int runs_to_choose_a_reference = 400;

/// Returns the rules for a run of training. One run in eight is of an older version, if the mode has any, so
/// that stored runs can still be reviewed.
const dungeon::Ruleset& rules_to_train_on(const dungeon::Ruleset& newest, int run) {
    const bool is_older = newest.version > 1 && run % 8 == 0;
    return *dungeon::rules_for(newest.first_tier,
                               is_older ? 1 + run / 8 % (newest.version - 1) : newest.version)
                .set;
}

class Results {
public:
    void add(const Episode& episode) {
        Group& group = groups_[static_cast<std::size_t>((episode.tier + 4) / 5)];
        group = {group.runs + 1, group.wins + (episode.end.status == Status::won ? 1 : 0),
                 group.score + episode.end.score, group.turns + episode.end.turns};
    }

    std::string text() const {
        std::string text;
        for (std::size_t index = 0; const char* name : {"classic", "tiers 1-5", "tiers 6-10"}) {
            const Group& group = groups_[index++];
            if (const int runs = group.runs; runs > 0)
                text += concat("  ", name, ' ', 100 * group.wins / runs, "% won, ",
                               mean_of(group.score, runs), " gold, ", group.turns / runs, " turns;");
        }
        return text;
    }

private:
    struct Group {
        int runs = 0;
        int wins = 0;
        int score = 0;
        int turns = 0;
    };
    std::array<Group, 3> groups_{};
};

void study(Trainer& trainer, const std::vector<Episode>& episodes, int passes, float rate, Random random) {
    std::vector<const Sample*> samples;
    for (const Episode& episode : episodes)
        for (const Sample& sample : episode.samples)
            samples.push_back(&sample);
    for (; passes > 0; --passes) {
        random.shuffle(samples);
        for (const Sample* sample : samples)
            trainer.learn(*sample, rate);
    }
}

/// Trains for one stage. Each round's runs are played while the previous round is being learnt. The result is
/// the mean of the weights over the second half, because any one round overrates the boons that it was lucky
/// with.
std::vector<std::int16_t> train(const dungeon::Ruleset& ruleset, Trainer& trainer, const Stage& stage,
                                Random& random, std::span<const int> rivals = {}) {
    const int averaged_rounds = stage.rounds / 2;
    std::vector<double> sums(trainer.rounded_weights().size());
    std::vector<Episode> before;
    Results results;
    for (int round = 1; round <= stage.rounds; ++round) {
        const std::vector<std::int16_t> weights = trainer.rounded_weights();
        if (round > stage.rounds - averaged_rounds)
            std::ranges::transform(sums, weights, sums.begin(), std::plus{});
        const bot::Network network{weights};
        const float progress = static_cast<float>(round) / static_cast<float>(stage.rounds);
        const float rate = stage.first_rate * std::pow(stage.last_rate / stage.first_rate, progress);
        const Seed seed = random.next();
        std::vector<Episode> episodes(static_cast<std::size_t>(stage.runs));
        in_parallel(stage.runs + 1, [&](int job) {
            if (job == 0)
                study(trainer, before, stage.passes, rate, Random{seed});
            else
                episodes[static_cast<std::size_t>(job) - 1] =
                    self_play(rules_to_train_on(ruleset, job), network, stage.nodes,
                              Random{hash_of(seed, job)}, rivals);
        });
        for (const Episode& episode : episodes)
            results.add(episode);
        before = std::move(episodes);
        if (round % std::max(stage.rounds / 10, 1) == 0)
            std::fprintf(stderr, "%d nodes, %3.0f%%:%s\n", stage.nodes, 100.0 * progress,
                         std::exchange(results, {}).text().c_str());
    }
    std::vector<std::int16_t> means(sums.size());
    std::ranges::transform(sums, means.begin(), [&](double sum) {
        return static_cast<std::int16_t>(std::lround(sum / averaged_rounds));
    });
    return means;
}

std::string source_for(const dungeon::Ruleset& ruleset, const std::vector<std::int16_t>& weights,
                       const std::string& constant) {
    const std::span groups = bot::inputs_of(ruleset).groups();
    std::string text = concat("// Written by make tune.\nconstexpr ", constant,
                              ";\nconstexpr std::array<StoredGroup, ", groups.size(), "> groups{{\n");
    for (const auto& [name, size] : groups)
        text += concat("{\"", name, "\", ", size, "},\n");
    text += concat("}};\nconstexpr std::array<std::int16_t, ", weights.size(), "> weights{\n");
    for (std::size_t index = 0; const std::int16_t weight : weights)
        text += concat(weight, ++index % bot::Network::first_layer == 0 ? ",\n" : ",");
    return text + "};\n";
}

} // namespace

std::string fit_from_nothing(const dungeon::Ruleset& ruleset, int percent) {
    Random random{1};
    Trainer trainer{bot::inputs_of(ruleset).count(), random};
    std::vector<std::int16_t> weights;
    for (Stage stage : stages) {
        stage.rounds = stage.rounds * percent / 100;
        weights = train(ruleset, trainer, stage, random);
    }
    const int runs = calibration_runs * percent / 100;
    std::fprintf(stderr, "calibrating on %d runs\n", runs);
    const bot::Calibration calibration = calibrate(ruleset, bot::Network{weights}, runs, random);
    return source_for(
        ruleset, weights,
        concat("Calibration calibration{{", join(calibration.wins, ", "), "}, ", calibration.gold, '}'));
}

std::string fit_chances(const dungeon::Ruleset& ruleset, int percent) {
    Random random{1};
    const std::vector<int> references =
        find_references(ruleset, runs_to_choose_a_reference * percent / 100, random);
    Trainer trainer{bot::fit_for({&ruleset, ruleset.first_tier}).weights.values()};
    Stage stage = chance_stage;
    stage.rounds = stage.rounds * percent / 100;
    return source_for(ruleset, train(ruleset, trainer, stage, random, references),
                      concat("std::array references{", join(references, ", "), '}'));
}

} // namespace brough::tune
