#include "brough/tune/trainer.hpp"

#include <cmath>

namespace brough::tune {
namespace {

using bot::Network;

constexpr std::size_t first_layer = Network::first_layer;
constexpr std::size_t second_layer = Network::second_layer;

template <std::size_t Count>
using Layer = std::array<float, Count>;

/// Sums in four lanes, so that a compiler can vectorise the loop without changing the result.
template <std::size_t Count>
float dot(const Layer<Count>& values, const float* weights) {
    Layer<4> lanes{};
    for (std::size_t index = 0; index < Count; index += lanes.size())
        for (std::size_t lane = 0; lane < lanes.size(); ++lane)
            lanes[lane] += values[index + lane] * weights[index + lane];
    return (lanes[0] + lanes[1]) + (lanes[2] + lanes[3]);
}

template <std::size_t Count>
void add_scaled(float* __restrict to, const float* __restrict from, float scale) {
    for (std::size_t index = 0; index < Count; ++index)
        to[index] += scale * from[index];
}

float activation(float value) {
    return std::clamp(value, 0.0F, float{Network::ceiling});
}

float slope_at(float activated) {
    return activated > 0 && activated < Network::ceiling ? 1.0F : 0.0F;
}

} // namespace

Trainer::Trainer(int inputs, Random& random)
    : feature_weights_(static_cast<std::size_t>(inputs) * first_layer),
      weights_(feature_weights_ + Network::later_weights) {
    for (std::size_t index = 0; float& weight : weights_)
        weight =
            static_cast<float>(random.below(2001) - 1000) * (index++ < feature_weights_ ? 0.00002F : 0.0003F);
    // Every position has one of the first six features, so raising their weights starts every unit active.
    std::for_each_n(weights_.begin(), 6 * first_layer, [](float& weight) { weight += 0.3F; });
    std::for_each(weights_.end() - second_layer - Network::outputs, weights_.end() - Network::outputs,
                  [](float& bias) { bias = 0.5F; });
}

Trainer::Trainer(std::span<const std::int16_t> weights)
    : feature_weights_(weights.size() - Network::later_weights), weights_(weights.begin(), weights.end()) {
    for (float& weight : weights_)
        weight /= Network::one;
}

void Trainer::learn(const Sample& sample, float rate) {
    float* const of_second = weights_.data() + feature_weights_;
    float* const of_outputs = of_second + first_layer * second_layer;
    float* const biases = of_outputs + Network::outputs * second_layer;

    Layer<first_layer> first{};
    for (const std::size_t feature : sample.features)
        add_scaled<first_layer>(first.data(), &weights_[feature * first_layer], 1);
    std::ranges::transform(first, first.begin(), activation);
    Layer<second_layer> second{};
    for (std::size_t unit = 0; unit < second_layer; ++unit)
        second[unit] = activation(dot(first, of_second + unit * first_layer) + biases[unit]);
    const auto said = [&](std::size_t output) {
        return dot(second, of_outputs + output * second_layer) + biases[second_layer + output];
    };

    // The loss is cross-entropy for the win, and squared error for the other two outputs.
    const std::array errors{sample.win - 1 / (1 + std::exp(-said(0))), (sample.gold - said(1)) / 2,
                            (sample.delay / Network::turns_per_unit - said(2)) / 4};
    // The later layers are updated by every sample, so they take smaller steps than a feature's weights.
    const float shared_rate = rate / 8;
    Layer<second_layer> second_errors{};
    for (std::size_t output = 0; output < errors.size(); ++output) {
        add_scaled<second_layer>(second_errors.data(), of_outputs + output * second_layer, errors[output]);
        add_scaled<second_layer>(of_outputs + output * second_layer, second.data(),
                                 shared_rate * errors[output]);
        biases[second_layer + output] += shared_rate * errors[output];
    }
    Layer<first_layer> first_errors{};
    for (std::size_t unit = 0; unit < second_layer; ++unit) {
        const float error = second_errors[unit] * slope_at(second[unit]);
        if (error == 0)
            continue;
        add_scaled<first_layer>(first_errors.data(), of_second + unit * first_layer, error);
        add_scaled<first_layer>(of_second + unit * first_layer, first.data(), shared_rate * error);
        biases[unit] += shared_rate * error;
    }
    for (std::size_t unit = 0; unit < first_layer; ++unit)
        first_errors[unit] *= slope_at(first[unit]);
    for (const std::size_t feature : sample.features)
        add_scaled<first_layer>(&weights_[feature * first_layer], first_errors.data(), rate);
}

std::vector<std::int16_t> Trainer::rounded_weights() const {
    constexpr float largest = 6; // This keeps every sum in the integer network from overflowing.
    std::vector<std::int16_t> rounded(weights_.size());
    std::ranges::transform(weights_, rounded.begin(), [&](float weight) {
        return static_cast<std::int16_t>(std::lround(std::clamp(weight, -largest, largest) * Network::one));
    });
    return rounded;
}

} // namespace brough::tune
