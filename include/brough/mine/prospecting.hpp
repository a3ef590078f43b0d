#pragma once

#include "brough/mine/appraisal.hpp"

namespace brough::mine {

/// Returns the puzzles found in one run of the follower, each with the level that it came from.
std::vector<std::pair<int, Appraisal>> puzzles_in_run(Seed seed);

} // namespace brough::mine
