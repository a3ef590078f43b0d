#pragma once

// Ready-made play for tests.

#include "brough/journal/run.hpp"

#include <string>
#include <vector>

namespace brough::test {

/// The first level of this seed has a clear bottom row, with the player at [5, 7] and a bird four tiles to
/// the north. The player holds dash.
inline constexpr Seed known_seed = 51157531;
inline const std::string known_seed_text = std::to_string(known_seed);

/// Draws a legal action at random. The game must not be over.
std::string random_action(const journal::AnyGame& game, Random& random);

/// Returns a header with everything filled in. Runs with a higher `number` start later.
journal::Header header_for(journal::Mode mode, Seed seed, int number = 0,
                           journal::Origin origin = journal::Origin::chosen);

/// Returns the journal of random play, to the end or for at most `turns`.
std::string random_journal(const journal::Header& header, int turns = 100'000);

/// Makes the summary of a run on a random seed, which took no time.
journal::Summary result(int number, Status status, int gold, bool practice = false);

/// Reads a journal from tests/golden.
journal::Run golden(const std::string& name);

/// Returns the default keys for a dungeon action or a chase stride, without the stride's Enter.
std::string keys_for(const std::string& action);

/// Returns the keys for the first turns of a run, including each Enter.
std::string script_of(const journal::Run& run, std::size_t turns = 1000);

} // namespace brough::test
