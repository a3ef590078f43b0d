#include "brough/tune/self_play.hpp"

#include "brough/bot/dungeon/fitted.hpp"
#include "brough/bot/dungeon/rivals.hpp"
#include "brough/bot/dungeon/search.hpp"
#include "brough/core/parallel.hpp"
#include "brough/dungeon/turn.hpp"

#include <atomic>
#include <cmath>

namespace brough::tune {
namespace {

using namespace dungeon;

/// The weight of the next position's target, against the next position's estimate.
constexpr float lambda = 0.8F;
/// A rival's estimates must be true as well as in the right order, so they lean more on how its runs end.
constexpr float rivals_lambda = 0.93F;

/// Some boons let a player hold out on a full board for ever, so a run that lasts this long counts as lost.
constexpr int longest_run = 600;

bool goes_on(const Game& game) {
    return game.position().status == Status::playing && game.standing().turns < longest_run;
}

float as_float(std::int64_t fixed) {
    return static_cast<float>(fixed) / bot::outlook_unit;
}

struct Decision {
    bot::Features features; ///< It is empty if the action ended the run.
    float score;            ///< The gold in hand.
    bool explored;
    bot::Outlook best; ///< The outlook of the action that the player preferred.
};

struct Forecast {
    bot::Outlook outlook;
    std::int64_t banked;
    int score;
};

int some_tier(const Ruleset& ruleset, Random& random) {
    return ruleset.first_tier + random.below(length(ruleset.tiers));
}

/// Training seeds are above 2^63, and benchmarks never use those.
Game training_run(const Ruleset& ruleset, int tier, Random& random) {
    return Game{random.next() | std::uint64_t{1} << 63U, {&ruleset, tier}};
}

/// Whole runs seldom reach a guardian with little to spare, so this starts at the fight, with some of the
/// level's monsters, gold and spells taken away.
Game at_the_guardian(const Game& start, Random& random) {
    Position position = start.position();
    Chance chance = start.chance();
    position.level = last_level;
    deal_level(position, chance);
    position.monsters.erase_if([&, kept = random.below(3) - 1](const Monster& each) {
        return !each.guardian && random.below(3) >= kept;
    });
    position.player.hp = 1_hp * (1 + random.below(4));
    if (random.below(3) > 0) {
        position.player.spells.clear();
        position.gold = position.hoard = {};
        position.spawn_in = position.spawn_gap = 15 + random.below(60);
    }
    position.offer.clear();
    position.prices.clear();
    return Game{position, random.next()};
}

} // namespace

Episode self_play(const Ruleset& ruleset, const bot::Network& network, int nodes, Random random,
                  std::span<const int> rivals) {
    Game game = training_run(ruleset, some_tier(ruleset, random), random);
    if (ruleset.guardian_ends_run && rivals.empty() && random.below(3) == 0)
        game = at_the_guardian(game, random);
    const float doubling = ruleset.scoring.win_doubles ? 1 : 0;
    const auto lot = static_cast<float>(bot::objective_for(game.position().rules).gold_per_unit);
    const auto tier = static_cast<std::size_t>(game.position().rules.tier - ruleset.first_tier);
    // People stray far more often than the bot does, so a rival explores more.
    const int moves_to_a_detour = rivals.empty() ? 300 : 100;
    std::vector<Decision> steps;
    while (goes_on(game)) {
        const bot::Choices choices = search(network, game.position(), nodes);
        const bot::Choice own =
            rivals.empty() ? choices[0]
                           : choice_of(choices, bot::rival_numbered(rivals[tier]).move(game.position()));
        // The player explores by choosing at random: at half of all offers, and on a few other moves.
        const bool explores = random.below(game.position().offer.empty() ? moves_to_a_detour : 2) == 0;
        const Action action = explores ? choices[random.below(choices.size())].action : own.action;

        Position after = game.position();
        Chance chance = game.chance();
        const bot::TurnStage stage = bot::play_own_part(after, action, chance);
        game.play(action);
        Decision& step = steps.emplace_back(
            Decision{{}, static_cast<float>(after.score), action != own.action, own.outlook});
        if (after.status == Status::playing)
            step.features = features_of(after, stage);
    }

    Episode episode{{}, game.position().rules.tier, game.standing()};
    float win = episode.end.status == Status::won ? 1 : 0;
    auto score = static_cast<float>(episode.end.score);
    float delay = 0;
    const float weight = rivals.empty() ? lambda : rivals_lambda;
    std::ranges::reverse(steps);
    for (const Decision& step : steps) {
        if (!step.features.empty())
            episode.samples.push_back(
                {step.features, win, (score - step.score * (1 + doubling * win)) / lot, delay});
        const float kept = step.explored ? 0 : weight;
        win = kept * win + (1 - kept) * as_float(step.best.win);
        score = kept * score + (1 - kept) * as_float(step.best.score);
        delay = kept * delay + (1 - kept) * as_float(step.best.delay) + win;
    }
    return episode;
}

std::vector<int> find_references(const Ruleset& ruleset, int runs, Random& random) {
    std::vector<int> references;
    for (int tier = ruleset.first_tier; ruleset.has_tier(tier); ++tier) {
        const Seed seed = random.next();
        int least_gap = runs + 1;
        references.push_back(0);
        for (const bot::Rival& rival : bot::rivals()) {
            std::atomic<int> wins = 0;
            in_parallel(runs, [&](int number) {
                Random own{hash_of(seed, number)};
                Game game = training_run(ruleset, tier, own);
                while (goes_on(game))
                    game.play(rival.move(game.position()));
                wins += game.position().status == Status::won ? 1 : 0;
            });
            if (const int gap = magnitude(2 * wins - runs); gap < least_gap) {
                least_gap = gap;
                references.back() = rival.number;
            }
            if (2 * wins >= runs) // The stronger rivals would only win more.
                break;
        }
    }
    return references;
}

bot::Calibration calibrate(const Ruleset& ruleset, const bot::Network& network, int runs, Random& random) {
    std::vector<Game> games;
    std::generate_n(std::back_inserter(games), runs, [&] {
        // Low chances of winning occur almost only on the hard tiers, so those tiers are played most.
        const int tier = some_tier(ruleset, random);
        return training_run(ruleset, std::max(tier, some_tier(ruleset, random)), random);
    });
    std::vector<std::vector<Forecast>> forecasts(games.size());
    in_parallel(runs, [&](int number) {
        for (Game& game = games[static_cast<std::size_t>(number)]; goes_on(game);) {
            const bot::Choice best = search(network, game.position(), bot::usual_nodes)[0];
            forecasts[static_cast<std::size_t>(number)].push_back(
                {best.outlook, bot::banked_score(game.position(), best.outlook.win), game.position().score});
            game.play(best.action);
        }
    });

    // This is Platt scaling: a logistic regression of the results on the logit of the estimate, solved by
    // Newton's method. There are too few runs to fit more than a slope and an intercept.
    const auto logit = [](double chance) {
        return std::log(std::clamp(chance, 0.002, 0.998) / std::clamp(1 - chance, 0.002, 0.998));
    };
    double slope = 1;
    double lift = 0;
    const auto fitted = [&](double chance) { return 1 / (1 + std::exp(-slope * logit(chance) - lift)); };
    double gold_foreseen = 0;
    double gold_taken = 0;
    for (int round = 0; round < 20; ++round) {
        std::array<double, 3> curvature{};
        std::array<double, 2> gradient{};
        for (std::size_t run = 0; run < games.size(); ++run) {
            const Position& end = games[run].position();
            const double won = end.status == Status::won ? 1 : 0;
            for (const Forecast& forecast : forecasts[run]) {
                const double x = logit(as_float(forecast.outlook.win));
                const double chance = fitted(as_float(forecast.outlook.win));
                const double weight = chance * (1 - chance);
                gradient = {gradient[0] + (won - chance), gradient[1] + (won - chance) * x};
                curvature = {curvature[0] + weight, curvature[1] + weight * x, curvature[2] + weight * x * x};
                gold_foreseen += as_float(forecast.outlook.score - forecast.banked);
                gold_taken += end.score - forecast.score * (ruleset.scoring.win_doubles ? 1 + won : 1);
            }
        }
        // The factor of 2 halves each step, for stability.
        const double determinant = 2 * (curvature[0] * curvature[2] - curvature[1] * curvature[1]);
        lift += (curvature[2] * gradient[0] - curvature[1] * gradient[1]) / determinant;
        slope += (curvature[0] * gradient[1] - curvature[1] * gradient[0]) / determinant;
    }
    bot::Calibration calibration{{}, static_cast<int>(1000 * gold_taken / gold_foreseen)};
    for (std::size_t step = 0; step < calibration.wins.size(); ++step)
        calibration.wins[step] =
            static_cast<int>(std::lround(1000 * fitted(static_cast<double>(step) / bot::Calibration::steps)));
    return calibration;
}

} // namespace brough::tune
