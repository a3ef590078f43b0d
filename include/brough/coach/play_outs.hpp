#pragma once

#include "brough/bot/dungeon/search.hpp"

namespace brough::coach {

/// The result of paired play-outs, in which the reference rival plays on from each of two actions with the
/// same luck.
struct Trial {
    /// How much better the second action did than the first.
    struct Gain {
        double mean = 0;
        double error = 0; ///< The standard error of the mean.

        bool is_clearly(double least) const { return mean >= least && mean >= 2.5 * error; }
    };

    Gain win; ///< The gain in the chance of winning, from -1 to 1.
    Gain score;
};

struct TrialPlan {
    int pairs;
    int turns; ///< After this many, an estimate stands in for the rest of the run.
    Seed luck;
};

Trial play_out(const dungeon::Position& position, dungeon::Action first, dungeon::Action second,
               const TrialPlan& plan);

} // namespace brough::coach
