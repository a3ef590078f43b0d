#pragma once

#include "brough/bot/dungeon/search.hpp"

namespace brough::bot {

/// Two actions, each played out by the bot under the same luck, many times over.
struct Trial {
    /// The mean by which the second did better than the first.
    struct Gain {
        double mean = 0;
        double error = 0; ///< The standard error of that.

        bool is_clearly(double least) const { return mean >= least && mean >= 2.5 * error; }
    };

    Gain win; ///< Where a sure win is 1.
    Gain score;
};

struct TrialPlan {
    int pairs;
    int turns; ///< After this many, the bot's estimate stands in for the rest of the run.
    int nodes;
    Seed luck;
};

Trial play_out(const dungeon::Position& position, dungeon::Action first, dungeon::Action second,
               const TrialPlan& plan);

/// The estimate for a position from a search, or for a run that is over, how it ended.
Outlook outlook_of(const dungeon::Position& position, int nodes);

} // namespace brough::bot
