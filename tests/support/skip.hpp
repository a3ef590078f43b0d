#pragma once

#include "brough/host/programs.hpp"
#include "support/catch.hpp"

#include <cstdlib>

namespace brough::test {

/// Returns true, and says why, if a test cannot run here. If BROUGH_SKIP_NOTHING is set, the test fails
/// instead.
inline bool skipped_for(const std::string& obstacle) {
    if (!obstacle.empty() && std::getenv("BROUGH_SKIP_NOTHING") != nullptr)
        FAIL(obstacle);
    if (!obstacle.empty())
        WARN("skipped: " << obstacle);
    return !obstacle.empty();
}

/// Returns why a test that needs a program cannot run, or "" if it can.
inline std::string missing_program(const std::string& name) {
    return host::find_program(name) ? "" : name + " is not installed";
}

} // namespace brough::test
