#pragma once

// Ready-made play for tests.

#include "brough/journal/run.hpp"

#include <string>
#include <vector>

namespace brough::test {

/// Its first level has a clear bottom row with the player at [5, 7], a bird four tiles north of
/// that, and dash in hand.
inline constexpr Seed known_seed = 51157531;
inline const std::string known_seed_text = std::to_string(known_seed);

/// A legal action, drawn at random, in a game that is still being played.
std::string random_action(const journal::AnyGame& game, Random& random);

/// A header with everything filled in. Runs with a later `number` start later.
journal::Header header_for(journal::Mode mode, Seed seed, int number = 0,
                           journal::Origin origin = journal::Origin::chosen);

/// The journal of random play, to the end or for at most `turns`.
std::string random_journal(const journal::Header& header, int turns = 100'000);

/// A run on a random seed that ended as it began.
journal::Summary result(int number, Status status, int gold, bool practice = false);

/// The run of a journal in tests/golden.
journal::Run golden(const std::string& name);

/// The default keys for a dungeon action or a chase stride, less any Enter.
std::string keys_for(const std::string& action);

/// The same for the first turns of a run, with each Enter.
std::string script_of(const journal::Run& run, std::size_t turns = 1000);

} // namespace brough::test
