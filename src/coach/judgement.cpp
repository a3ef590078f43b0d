#include "brough/coach/judgement.hpp"

#include "brough/bot/dungeon/chances.hpp"

#include <algorithm>
#include <cmath>

namespace brough::coach {
namespace {

// The worth of a move is in gold, with the chance of winning priced in gold too.

/// The bot's estimates of two moves that are as good differ by up to this much.
constexpr double noise_in_worth = 0.6;
/// The bot searches only if a person's estimate suspects a loss of this much. Otherwise it takes one glance.
constexpr double suspect_loss = 1;
constexpr int nodes_for_a_suspect = 1'500;

/// A move's accuracy halves for each loss of this size.
constexpr double halving_loss = 2;
/// The bot sees losses that are too small for a person's estimate, and they count for this share.
constexpr double weight_of_bot = 1.0 / 3;

constexpr double least_stake = 0.5;
/// A move that throws the whole run away has this much more at stake. One that throws half has a quarter.
constexpr double stake_of_ruin = 200;

double in_gold(std::int64_t worth) {
    return static_cast<double>(worth) / bot::outlook_unit;
}

double loss_by(dungeon::Action action, const bot::Choices& choices) {
    return in_gold(choices[0].worth - choice_of(choices, action).worth);
}

/// There is no real choice if all moves are as good, or if the player found the only one that is not certain
/// death.
bool is_real_choice(dungeon::Action played, const bot::Choices& choices) {
    return loss_by(choices.end()[-1].action, choices) > noise_in_worth &&
           (played != choices[0].action || choices[1].outlook.win > 0);
}

} // namespace

Estimate estimate_of(const bot::Choice& choice) {
    return {choice.action, static_cast<int>(choice.outlook.win * certainty / bot::outlook_unit),
            static_cast<int>(choice.outlook.score * 10 / bot::outlook_unit)};
}

int chance_in(const dungeon::Position& position) {
    return estimate_of({dungeon::refusal, bot::chances_in(position)}).chance;
}

Judgement judge_move(const Move& move) {
    const bot::Choices for_people = bot::weigh_actions(move.before);
    const bool is_suspect = loss_by(move.action, for_people) > suspect_loss;
    const bot::Choices for_bot = bot::rank_actions(move.before, is_suspect ? nodes_for_a_suspect : 1);
    const double bots_loss = loss_by(move.action, for_bot);
    const bot::Choice played = choice_of(for_people, move.action);
    const bot::Choice best = *std::ranges::find_if(for_people, [&](const bot::Choice& choice) {
        return choice.action == move.action || bots_loss - loss_by(choice.action, for_bot) > noise_in_worth;
    });
    Judgement judgement{estimate_of(played), estimate_of(best)};
    if (!is_real_choice(move.action, for_bot))
        return judgement;

    const double loss = in_gold(best.worth - played.worth);
    const double share_lost = loss / std::max(in_gold(for_people[0].worth), 1.0);
    const double stake = least_stake + std::max(loss, loss_by(for_people[1].action, for_people)) +
                         stake_of_ruin * share_lost * share_lost;
    judgement.accuracy =
        static_cast<int>(std::lround(1'000 * std::exp2(-(loss + weight_of_bot * bots_loss) / halving_loss)));
    judgement.stake = static_cast<int>(std::lround(10 * stake));
    return judgement;
}

} // namespace brough::coach
