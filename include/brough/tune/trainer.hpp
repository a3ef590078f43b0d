#pragma once

#include "brough/bot/dungeon/evaluation.hpp"
#include "brough/core/random.hpp"

#include <vector>

namespace brough::tune {

/// A position, and what the network should have said of it.
struct Sample {
    bot::Features features;
    float win = 0;
    float gold = 0; ///< In the network's lots.
    float delay = 0;
};

/// `bot::Network` in floating point, with its weights in the same order, learning by gradient descent.
class Trainer {
public:
    Trainer(const dungeon::Ruleset& ruleset, Random& random);

    void learn(const Sample& sample, float rate);
    std::vector<std::int16_t> rounded_weights() const;

private:
    std::size_t feature_weights_; ///< How many of the weights, at the start, belong to features.
    std::vector<float> weights_;
};

} // namespace brough::tune
