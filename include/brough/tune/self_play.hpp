#pragma once

#include "brough/dungeon/game.hpp"
#include "brough/tune/trainer.hpp"

namespace brough::tune {

struct Episode {
    std::vector<Sample> samples;
    int tier = 0;
    Standing end;
};

/// Plays one run, and computes each position's targets from the positions after it, by TD(lambda).
Episode self_play(const dungeon::Ruleset& ruleset, const bot::Network& network, int nodes, Random random);

/// Plays runs at the usual effort, and compares the search's outlooks with how they ended.
bot::Calibration calibrate(const dungeon::Ruleset& ruleset, const bot::Network& network, int runs,
                           Random& random);

} // namespace brough::tune
