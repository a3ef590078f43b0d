#pragma once

#include "brough/bot/dungeon/features.hpp"

#include <span>

namespace brough::bot {

/// The fixed-point unit of an `Outlook`. It stands for a chance of 100%, for one gold and for one turn.
inline constexpr int outlook_unit = 1 << 20;

/// The bot's estimate of how a run will end.
struct Outlook {
    std::int64_t win = 0;
    std::int64_t score = 0;
    std::int64_t delay = 0; ///< The turns still to be played. A lost run counts as none.
};

/// The value network: a small neural network in integer arithmetic, with two hidden layers. Its inputs are
/// the features of a position, and its three outputs make an `Outlook`. `make tune` fits the weights.
class Network {
public:
    static constexpr std::size_t first_layer = 40;
    static constexpr std::size_t second_layer = 16;
    /// The fixed-point unit of the weights and of the activations.
    static constexpr int one = 1024;
    /// Every activation is clamped to the range from 0 to this, as in a clipped ReLU.
    static constexpr int ceiling = 8;
    static constexpr std::size_t outputs = 3;
    static constexpr int turns_per_unit = 64;

    /// The number of weights after the first layer's: the input weights of each second-layer unit and each
    /// output, and then the biases of those units and outputs.
    static constexpr std::size_t later_weights = (first_layer + outputs + 1) * second_layer + outputs;

    /// `weights` holds `first_layer` weights for each input, and then the later weights.
    explicit Network(std::span<const std::int16_t> weights) : weights_(weights) {}

    /// The predicted score counts only gold that is still to be taken, in units of
    /// `Objective::gold_per_unit`.
    Outlook predict(const Features& features) const;

private:
    std::span<const std::int16_t> weights_;
};

/// Returns the outlook of a position in which the player has just acted, or in which the run is over.
Outlook evaluate(const Network& network, const dungeon::Position& position, TurnStage stage);

/// Returns what the gold in hand is expected to add to the final score, since a win may double it.
std::int64_t banked_score(const dungeon::Position& position, std::int64_t win);

/// Corrects the network's outlook. The network learns from quick searches, which play worse than the full
/// search, so this maps its estimates to the results that the full search was measured to get.
struct Calibration {
    static constexpr std::size_t steps = 16;

    std::array<int, steps + 1> wins; ///< Measured win rates in thousandths, for evenly spaced estimates.
    int gold;                        ///< The factor for the gold still to come, in thousandths.

    Outlook apply(const dungeon::Position& position, Outlook outlook) const;
};

} // namespace brough::bot
