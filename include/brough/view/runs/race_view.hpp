// The words and the table of a race's result.
#pragma once

#include "brough/journal/run.hpp"
#include "brough/league/rating.hpp"
#include "brough/view/kit/grid.hpp"

namespace brough::view {

/// Says who won a race, why and where.
Line race_result(const journal::Run& own, const journal::Run& other);

/// Gives the new rating, with what this race did to it, and apart from that what any that were left did.
Line rating_news(const league::RatingChange& change, bool is_gauntlet);
/// Says what an unfinished rated race will count as, and by how much that will move the rating.
std::string price_of_race(const journal::Summary& run, int change);

/// Lists the gold that each run held at the end of each level.
Lines race_table(const journal::Run& own, const journal::Run& other);

/// Returns that table as sentences.
std::string tell_race_table(const journal::Run& own, const journal::Run& other);

} // namespace brough::view
