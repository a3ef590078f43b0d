#include "brough/bot/dungeon/evaluation.hpp"

#include "brough/bot/dungeon/fitted.hpp"

#include <bit>
#include <cstring>

namespace brough::bot {
namespace {

constexpr int logistic_steps = 16; // The table has this many entries for each unit of input.
constexpr int logistic_range = 12;

/// A table of the logistic function for inputs from 0 up, in units of `outlook_unit`.
constexpr auto logistic_table = [] {
    constexpr std::int64_t unit = std::int64_t{1} << 30U;
    constexpr std::int64_t decay = 1'008'687'096; // This is e^(-1/16) times `unit`.
    std::array<int, logistic_steps * logistic_range + 1> values{};
    for (std::int64_t exponential = unit; int& value : values) {
        value = static_cast<int>(outlook_unit * unit / (unit + exponential));
        exponential = exponential * decay / unit;
    }
    return values;
}();

/// Interpolates the logistic function. The input is in units of 1/65,536.
int logistic(int input) {
    constexpr int step = 65'536 / logistic_steps;
    const int size = std::min(magnitude(input), step * logistic_steps * logistic_range - 1);
    const int* below = logistic_table.data() + size / step;
    const int value = below[0] + (below[1] - below[0]) * (size % step) / step;
    return input < 0 ? outlook_unit - value : value;
}

template <std::size_t Count>
int dot(const std::array<std::int16_t, Count>& values, const std::int16_t* weights) {
    int sum = 0;
#pragma GCC unroll 8
    for (std::size_t index = 0; index < Count; ++index)
        sum += values[index] * weights[index];
    return sum;
}

std::int16_t activated(int value) {
    return static_cast<std::int16_t>(std::clamp(value, 0, Network::ceiling * Network::one));
}

} // namespace

Outlook Network::predict(const Features& features) const {
    // The first layer is summed eight units at a time, so that the sums stay in vector registers.
    using Lanes = std::int16_t __attribute__((vector_size(16)));
    constexpr std::size_t lanes = sizeof(Lanes) / sizeof(std::int16_t);
    std::array<Lanes, first_layer / lanes> sums{};
    for (const std::size_t feature : features) {
#pragma GCC unroll 8
        for (std::size_t part = 0; part < sums.size(); ++part) {
            Lanes weights;
            std::memcpy(&weights, weights_.data() + feature * first_layer + part * lanes, sizeof weights);
            sums[part] += weights;
        }
    }
    auto first = std::bit_cast<std::array<std::int16_t, first_layer>>(sums);
    for (std::int16_t& value : first)
        value = std::clamp<std::int16_t>(value, 0, ceiling * one);

    const std::int16_t* weights = weights_.last(later_weights).data();
    const std::int16_t* biases = weights + (first_layer + outputs) * second_layer;
    std::array<std::int16_t, second_layer> second{};
    for (std::int16_t& value : second) {
        value = activated(dot(first, weights) / one + *biases++);
        weights += first_layer;
    }
    const auto output = [&](std::size_t index) {
        return dot(second, weights + index * second_layer) + biases[index] * one;
    };
    static_assert(one * one == outlook_unit);
    return {logistic(output(0) / 16), std::int64_t{std::max(output(1), 0)},
            std::int64_t{std::max(output(2), 0)} * turns_per_unit};
}

std::int64_t banked_score(const dungeon::Position& position, std::int64_t win) {
    const bool may_double = position.rules.set->scoring.win_doubles && position.status == Status::playing;
    return position.score * (outlook_unit + (may_double ? win : 0));
}

Outlook evaluate(const Network& network, const dungeon::Position& position, TurnStage stage) {
    Outlook outlook{position.status == Status::won ? outlook_unit : 0};
    if (position.status == Status::playing)
        outlook = network.predict(features_of(position, stage));
    outlook.score =
        outlook.score * objective_for(position.rules).gold_per_unit + banked_score(position, outlook.win);
    return outlook;
}

Outlook Calibration::apply(const dungeon::Position& position, Outlook outlook) const {
    if (outlook.win == 0 || outlook.win == outlook_unit)
        return outlook; // The search saw the end of the run, so there is nothing to correct.
    constexpr std::int64_t step = outlook_unit / steps;
    const int* below = wins.data() + outlook.win / step;
    const std::int64_t win =
        (below[0] * step + (below[1] - below[0]) * (outlook.win % step)) * std::int64_t{steps} / 1000;
    return {win,
            banked_score(position, win) + (outlook.score - banked_score(position, outlook.win)) * gold / 1000,
            outlook.delay};
}

} // namespace brough::bot
