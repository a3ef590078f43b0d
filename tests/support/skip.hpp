#pragma once

#include "support/catch.hpp"

#include <cstdlib>

namespace brough::test {

/// True, saying why, if a test cannot run here. Where BROUGH_SKIP_NOTHING is set, it fails instead.
inline bool skipped_for(const std::string& obstacle) {
    if (!obstacle.empty() && std::getenv("BROUGH_SKIP_NOTHING") != nullptr)
        FAIL(obstacle);
    if (!obstacle.empty())
        WARN("skipped: " << obstacle);
    return !obstacle.empty();
}

} // namespace brough::test
