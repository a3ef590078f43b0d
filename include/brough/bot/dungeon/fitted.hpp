// The bot's preferences and its fitted network, for each mode.
#pragma once

#include "brough/bot/dungeon/evaluation.hpp"
#include "brough/bot/dungeon/inputs.hpp"

namespace brough::bot {

/// What the bot plays for, with everything priced in gold. These values are chosen, and not fitted.
struct Objective {
    int win;
    int turns_for_a_gold; ///< A turn must cost something, or the bot would linger wherever it is safe.
    int gold_per_unit;    ///< The scale of the network's score output, about a quarter of a good score.
};

constexpr Objective objective_for(const dungeon::Rules& rules) {
    return rules.tier == 0 ? Objective{.win = 120, .turns_for_a_gold = 32, .gold_per_unit = 4}
                           : Objective{.win = 160, .turns_for_a_gold = 12, .gold_per_unit = 16};
}

/// A group of inputs as it was when the weights were fitted.
struct StoredGroup {
    std::string_view name;
    int size;
};

/// Arranges stored weights for today's inputs. A group that was not stored with that name and size gets
/// weights of zero, so it counts as nothing.
std::vector<std::int16_t> arrange(std::span<const InputGroup> inputs, std::span<const StoredGroup> groups,
                                  std::span<const std::int16_t> weights);

struct Fit {
    std::vector<std::int16_t> weights;
    Calibration calibration;

    Network network() const { return Network{weights}; }
};

const Fit& fit_for(const dungeon::Rules& rules);

/// The network that predicts how the reference rivals' runs end.
struct ChanceFit {
    std::vector<std::int16_t> weights;
    std::span<const int>
        references; ///< The number of each tier's reference rival, from the mode's first tier.

    Network network() const { return Network{weights}; }
};

const ChanceFit& chance_fit_for(const dungeon::Rules& rules);

} // namespace brough::bot
