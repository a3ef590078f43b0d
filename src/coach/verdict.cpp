#include "brough/coach/verdict.hpp"

#include "brough/bot/dungeon/chances.hpp"

#include <algorithm>
#include <cmath>

namespace brough::coach {
namespace {

constexpr int second_opinion = 1'500; ///< The nodes of the bot's search.
/// The bot's estimates of two moves that are as good differ by up to this much gold.
constexpr double noise_in_worth = 0.6;
/// A move's score halves for each gold that it gives away for a person, with chance priced in gold too. The
/// bot sees losses that are too small for that estimate, and they count for this share.
constexpr double weight_of_bot = 1.0 / 3;

} // namespace

double Verdict::chance_lost() const {
    return fraction(best.outlook.win - played.outlook.win);
}

double Verdict::gold_lost() const {
    return fraction(best.outlook.score - played.outlook.score);
}

Verdict judge_move(const Move& move) {
    const bot::Choices for_people = bot::weigh_actions(move.before);
    const bot::Choices for_bot = bot::rank_actions(move.before, second_opinion);
    Verdict verdict{.played = choice_of(for_people, move.action),
                    .chance = bot::chances_in(move.before).win,
                    .level = move.before.level};
    const auto gain_by = [&](dungeon::Action action) {
        return fraction(choice_of(for_bot, action).worth - choice_of(for_bot, move.action).worth);
    };
    for (const bot::Choice& choice : for_people)
        if (choice.worth > verdict.best.worth && gain_by(choice.action) > noise_in_worth)
            verdict.best = choice;

    // There is no real choice if all moves are as good, or if the player found the only one that is not
    // certain death.
    const double loss = gain_by(for_bot[0].action);
    const bool is_forced = for_bot.size() == 1 || (loss == 0 && for_bot[1].outlook.win == 0);
    if (!is_forced && loss - gain_by(for_bot.end()[-1].action) > noise_in_worth)
        verdict.accuracy =
            std::exp2(-fraction(verdict.best.worth - verdict.played.worth) - weight_of_bot * loss);
    return verdict;
}

} // namespace brough::coach
