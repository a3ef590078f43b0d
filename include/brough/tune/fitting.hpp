#pragma once

#include "brough/dungeon/ruleset.hpp"

#include <string>

namespace brough::tune {

/// Fits the network of a ruleset's mode, and returns it as C++. It plays `percent` of the usual number of
/// runs, and reports its progress on standard error.
std::string fit_from_nothing(const dungeon::Ruleset& ruleset, int percent);

/// Fits the network that predicts how the reference rivals' runs end, starting from the bot's own.
std::string fit_chances(const dungeon::Ruleset& ruleset, int percent);

} // namespace brough::tune
