// The bot's fitted weights and preferences for each ruleset.
#pragma once

#include "brough/bot/dungeon/evaluation.hpp"

namespace brough::bot {

/// What the bot plays for, with everything priced in gold. These values are chosen, and not fitted.
struct Objective {
    int win;
    int turns_for_a_gold; ///< A turn must cost something, or the bot would linger wherever it is safe.
    int gold_per_unit;    ///< The scale of the network's score output, about a quarter of a good score.
    int real_loss_halves; ///< The smallest loss that a review calls a mistake, in halves of a gold.
};

struct Fit {
    const dungeon::Ruleset* ruleset;
    bool released; ///< `make tune` leaves a released fit alone, so that the par of a seed stays the same.
    Objective objective;
    std::uint64_t signature; ///< What `signature_of` gave for the ruleset when the weights were fitted.
    Calibration calibration;
    std::span<const std::int16_t> weights;
};

std::span<const Fit> all_fits();

/// Throws Error if the bot has no fit for these rules.
const Fit& fit_for(const dungeon::Rules& rules);
Network fitted_network(const dungeon::Rules& rules);

/// Returns a hash of how a ruleset behaves and of the features that the network sees in it. The hash comes
/// from random play on every tier and with every twist, so it misses a change that such play never meets.
std::uint64_t signature_of(const dungeon::Ruleset& ruleset);

} // namespace brough::bot
