// A race is two runs of the dungeon on one seed, tier and version of the rules. The player's journal holds
// both, so a result never depends on today's bot.
#pragma once

#include "brough/journal/run.hpp"

#include <span>
#include <vector>

namespace brough::journal {

/// The most turns in a run that can be raced against, or be made into a code.
inline constexpr int longest_race = 3'000;

bool is_race(const Header& header);

/// True for a race that moves the player's rating: one against a computer rival of about their strength, on a
/// seed that nobody has seen.
bool is_rated(const Header& header);

/// Returns a header for someone else's run on the same seed, tier and rules.
Header header_of_rival(const Header& own, std::string name);

/// Replays some actions, and gives the run up if they do not end it. Throws Error if one is not legal, or
/// if there are more than `longest_race`.
Run finished_run(const Header& header, std::span<const std::string> actions);

/// The order of the boards decides a race, and equal runs draw.
Verdict verdict_on(const Run& own, const Run& other);

/// Returns the gold in a standing of a game, before any doubling for a win.
int before_doubling(const AnyGame& game, const Standing& standing);

/// Returns the gold that a run had gathered by the end of its race, before any doubling for a win.
int gold_gathered(const Run& run);

/// Returns the gold that a run held as it left each level, and last the gold that it holds now. None of it is
/// doubled.
std::vector<int> splits_of(const Run& run);

/// Returns the level on which the winner of a race gained most. All that the winner gained after the loser's
/// run had ended counts for the level on which it did, and so does a doubling that won the race.
int deciding_level(const Run& winner, const Run& loser);

} // namespace brough::journal
