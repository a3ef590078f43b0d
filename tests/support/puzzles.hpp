#pragma once

#include "brough/puzzle/puzzle.hpp"

namespace brough::test {

/// Proves a puzzle again, tries every wrong move along its main line, and plays it out under real chance.
/// Returns what is wrong with it, or nothing.
std::string fault_in(const puzzle::Puzzle& puzzle);

/// Returns the keys that play a puzzle's solution.
std::string solution_keys(const puzzle::Puzzle& puzzle);

} // namespace brough::test
