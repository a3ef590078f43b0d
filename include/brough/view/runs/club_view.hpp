#pragma once

#include "brough/league/club.hpp"
#include "brough/view/kit/grid.hpp"

namespace brough::view {

/// The width of `club_columns`.
inline constexpr int club_width = 78;

/// Sets the two ladders and the month's table side by side, with at most `rows` players in each. The viewer's
/// own row is always among them.
Lines club_columns(const league::Club& club, int rows);

/// Lists all that there is to say of a club, with one table under another.
Lines club_lines(const league::Club& club, journal::Moment now);

/// Says in one line who leads a contest and how long it has left, or when it was held and who won.
std::string gist_of(const league::ContestReport& race, journal::Moment now);

} // namespace brough::view
