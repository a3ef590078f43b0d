// What the bot knows about each ruleset.
#pragma once

#include "brough/bot/dungeon/evaluation.hpp"

namespace brough::bot {

/// What the bot plays for, in gold. These are chosen by hand, before `make tune` fits the weights.
struct Taste {
    int win;
    int turns_for_a_gold; ///< A turn must cost something, or the bot would dawdle wherever it is safe.
    int gold_per_unit;    ///< The unit of the network's second output: about a quarter of a good score.
    int real_loss_halves; ///< The smallest loss of gold that a review calls a mistake, in half gold.
};

struct Fit {
    const dungeon::Ruleset* ruleset;
    bool released; ///< `make tune` leaves a released fit alone, so that the par of a seed stays the same.
    Taste taste;
    std::uint64_t signature; ///< What `signature_of` gave for the ruleset when the weights were fitted.
    Calibration calibration;
    std::span<const std::int16_t> weights;
};

std::span<const Fit> all_fits();

/// Throws Error if the bot has no fit for these rules.
const Fit& fit_for(const dungeon::Rules& rules);
Network fitted_network(const dungeon::Rules& rules);

/// A hash of how a ruleset behaves, and of the features that the network sees in it. It comes from random
/// play on every tier and under every twist, so a change to the rules that such play never meets is missed.
std::uint64_t signature_of(const dungeon::Ruleset& ruleset);

} // namespace brough::bot
