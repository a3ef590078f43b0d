// What is ranked where, and in what order.
#pragma once

#include "brough/journal/run.hpp"
#include "brough/league/scores.hpp"

namespace brough::league {

/// The game, or the tier of the gauntlet, whatever the version of its rules: "duel", "tier3".
std::string course(const journal::Header& header);
/// A course under one version of its rules. Runs of different divisions share no board, streak or statistic.
std::string division(const journal::Header& header);

/// The runs of a division that are compared with each other.
struct Board {
    enum class Kind : std::uint8_t { none, random, seed, day };

    Kind kind = Kind::none;
    std::string which{}; ///< The seed or the day, and any opponent.

    friend bool operator==(const Board&, const Board&) = default;
};

Board board_of(const journal::Summary& run);
/// A board's `which`, once for each opponent that the game has.
std::vector<std::string> boards_like(journal::Mode mode, const std::string& which);

/// Higher is better. Of two runs with the same, the one that ended first is.
std::int64_t merit(const journal::Summary& run);

/// The rank that a run earns: its tier, if it is a ranked win on a random seed. A player has their best.
int rank_earned(const journal::Summary& run);
/// The tier to offer a player of a rank.
int next_tier(int rank);

/// A player's header for one of a day's two dailies, less its seed. The gauntlet's follows the week, from
/// tier 1 on Monday.
journal::Header daily_of(journal::Moment day, bool gauntlet, std::string player);
/// The id of a player's ranked attempt at a daily. Being fixed, it can be taken only once.
std::string daily_id(const journal::Header& daily);
bool is_ranked_daily(const journal::Header& header);

} // namespace brough::league
