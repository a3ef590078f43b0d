#pragma once

#include "brough/dungeon/game.hpp"
#include "brough/tune/trainer.hpp"

#include <span>

namespace brough::tune {

struct Episode {
    std::vector<Sample> samples;
    int tier = 0;
    Standing end;
};

/// Plays one run, and computes each position's targets from the positions after it, by TD(lambda).
/// If `rivals` has a number for each tier, that rival makes the moves in place of the search.
Episode self_play(const dungeon::Ruleset& ruleset, const bot::Network& network, int nodes, Random random,
                  std::span<const int> rivals = {});

/// Returns the number of the rival whose share of wins is nearest to a half, for each tier.
std::vector<int> find_references(const dungeon::Ruleset& ruleset, int runs, Random& random);

/// Plays runs at the usual effort, and compares the search's outlooks with how they ended.
bot::Calibration calibrate(const dungeon::Ruleset& ruleset, const bot::Network& network, int runs,
                           Random& random);

} // namespace brough::tune
