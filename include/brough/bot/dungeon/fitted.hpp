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

/// A network's weights, in the order of today's inputs. A group that was not stored with that name and size
/// gets weights of zero, so it counts as nothing.
class Weights {
public:
    /// `stored` must outlive this. It is copied only if the inputs have changed since the fit, so that a
    /// host's games usually share it.
    Weights(std::span<const InputGroup> inputs, std::span<const StoredGroup> groups,
            std::span<const std::int16_t> stored);

    std::span<const std::int16_t> values() const { return arranged_.empty() ? stored_ : arranged_; }

private:
    std::span<const std::int16_t> stored_;
    std::vector<std::int16_t> arranged_;
};

struct Fit {
    Weights weights;
    Calibration calibration;

    Network network() const { return Network{weights.values()}; }
};

const Fit& fit_for(const dungeon::Rules& rules);

/// The network that predicts how the reference rivals' runs end.
struct ChanceFit {
    Weights weights;
    /// The number of each tier's reference rival, from the mode's first tier.
    std::span<const int> references;

    Network network() const { return Network{weights.values()}; }
};

const ChanceFit& chance_fit_for(const dungeon::Rules& rules);

} // namespace brough::bot
