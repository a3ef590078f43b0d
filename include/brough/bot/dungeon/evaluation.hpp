#pragma once

#include "brough/bot/dungeon/features.hpp"

#include <span>

namespace brough::bot {

/// A chance of 100%, one gold and one turn, in an Outlook.
inline constexpr int certain = 1 << 20;

/// How a run is expected to end.
struct Outlook {
    std::int64_t win = 0;
    std::int64_t score = 0;
    std::int64_t delay = 0; ///< The turns still to be played, counting none in a run that is lost.
};

/// A small neural network in integers: features, two layers, and three outputs. `make tune` fits it.
class Network {
public:
    static constexpr std::size_t first_layer = 40;
    static constexpr std::size_t second_layer = 16;
    /// A weight, or a value inside the network, of 1.
    static constexpr int one = 1024;
    /// No unit's value goes above this, or below 0.
    static constexpr int ceiling = 8;
    static constexpr std::size_t outputs = 3;
    static constexpr int turns_per_unit = 64;

    /// The weights are those of each feature, then for each unit of the second layer and each output its
    /// inputs', then those units' biases.
    static std::size_t weight_count(const dungeon::Ruleset& ruleset);

    /// Throws Error unless there are that many.
    Network(const dungeon::Ruleset& ruleset, std::span<const std::int16_t> weights);

    /// Its score is only what the gold that is yet to be taken will add, in units of `Taste::gold_per_unit`.
    Outlook predict(const Features& features) const;

private:
    std::span<const std::int16_t> weights_;
    std::size_t first_weights_;
};

/// The outlook of a position in which the player has just acted, or in which the run is over.
Outlook evaluate(const Network& network, const dungeon::Position& position, Juncture juncture);

/// What the gold in hand will add to the final score, given a chance of winning.
std::int64_t banked_score(const dungeon::Position& position, std::int64_t win);

/// The network learns from quick searches, which do worse than the full one. This turns its outlook
/// into what the full search has been seen to achieve.
struct Calibration {
    static constexpr std::size_t steps = 16;

    std::array<int, steps + 1> wins; ///< In thousandths, for chances that are evenly spaced from 0 to 1.
    int gold;                        ///< Thousandths of the gold to come.

    Outlook apply(const dungeon::Position& position, Outlook outlook) const;
};

} // namespace brough::bot
