#pragma once

#include "brough/bot/dungeon/evaluation.hpp"
#include "brough/core/random.hpp"

#include <span>
#include <vector>

namespace brough::tune {

/// A position's features, and the outputs that the network should give for them.
struct Sample {
    bot::Features features;
    float win = 0;
    float gold = 0; ///< It is in units of `Objective::gold_per_unit`.
    float delay = 0;
};

/// A floating-point copy of `bot::Network`, with its weights in the same order. It learns from one sample at
/// a time, by backpropagation and stochastic gradient descent.
class Trainer {
public:
    Trainer(int inputs, Random& random);
    /// Starts from the weights of a network that has been fitted already.
    explicit Trainer(std::span<const std::int16_t> weights);

    void learn(const Sample& sample, float rate);
    std::vector<std::int16_t> rounded_weights() const;

private:
    std::size_t feature_weights_; ///< The number of first-layer weights, which come first in `weights_`.
    std::vector<float> weights_;
};

} // namespace brough::tune
