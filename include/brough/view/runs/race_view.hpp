// The words and the table of a race, during play and at its end.
#pragma once

#include "brough/journal/run.hpp"
#include "brough/league/rating.hpp"
#include "brough/view/kit/grid.hpp"

#include <span>

namespace brough::view {

/// Says how a rival's run stood at the end of the level that the player is on, and nothing of any later
/// level. `splits` are the rival's. The brief form has at most 16 characters.
Line rivals_pace(const journal::Run& rival, std::span<const int> splits, int level, bool brief);

/// Compares the two runs at the exit that the player has just taken.
Span split_at_exit(const journal::Run& rival, std::span<const int> splits, const Standing& own);

/// Says who won a race, why and where.
Line race_result(const journal::Run& own, const journal::Run& other);

/// Gives the new rating, with what this race did to it, and apart from that what any that were left did.
Line rating_news(const league::RatingChange& change);
/// Says what an unfinished rated race will count as, and by how much that will move the rating.
std::string price_of_race(const journal::Summary& run, int change);

/// Lists the gold that each run held at the end of each level.
Lines race_table(const journal::Run& own, const journal::Run& other);

/// Returns that table as sentences.
std::string tell_race_table(const journal::Run& own, const journal::Run& other);

} // namespace brough::view
