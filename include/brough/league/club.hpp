// How a host's visitors stand against each other.
#pragma once

#include "brough/league/contest.hpp"
#include "brough/league/rating.hpp"

namespace brough::league {

/// A row of a ladder of ratings.
struct Rung {
    Player player;
    Rating rating;
    int place = 0;
};

/// A row of the month's table. A race is won by coming first alone, and drawn by sharing first place.
struct Record {
    Player player;
    Tally tally{};
    int place = 0;
};

struct Club {
    Player viewer{}; ///< A guest and the operator have no id.
    std::vector<Rung> dungeon{};
    std::vector<Rung> gauntlet{};
    std::string month{}; ///< It is written as 2026-12, and is by UTC.
    std::vector<Record> table{};
    std::vector<ContestReport> open{}; ///< The live and scheduled contests that have not ended.
    std::vector<ContestReport> past{}; ///< The latest scheduled contests, the latest first.
};

/// One lucky race can lift an uncertain rating far, so those come after all the settled ones.
std::vector<Rung> ranked(std::vector<Rung> ladder);
/// Most wins come first, then most draws, and then fewest losses.
std::vector<Record> ranked(std::vector<Record> table);

} // namespace brough::league
