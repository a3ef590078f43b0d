// The rules for which runs are ranked together, and in what order.
#pragma once

#include "brough/journal/run.hpp"
#include "brough/league/player.hpp"
#include "brough/league/scores.hpp"

namespace brough::league {

/// Names the game or the tier of the gauntlet, as in "duel" or "tier3". It ignores the version of the rules.
std::string course(const journal::Header& header);
/// Names a course under one version of its rules. Runs of different divisions share no board, streak or
/// statistic.
std::string division(const journal::Header& header);

/// Identifies a set of runs within a division that are compared with each other.
struct Leaderboard {
    enum class Kind : std::uint8_t { none, random, seed, day, contest };

    Kind kind = Kind::none;
    std::string which{}; ///< The seed, the day or the contest, and any opponent.

    friend bool operator==(const Leaderboard&, const Leaderboard&) = default;
};

Leaderboard board_of(const journal::Summary& run);
/// Takes a seed or a day as text, and returns the `Leaderboard::which` of each of its leaderboards. A game
/// with opponents has one for each opponent, and any other game has just one.
std::vector<std::string> boards_like(journal::Mode mode, const std::string& which);

/// Returns the run's tier if it is a ranked win on a random seed, or else 0. A player's rank is their
/// highest.
int rank_earned(const journal::Summary& run);
/// Returns the tier to offer a player of this rank.
int next_tier(int rank);

/// Returns a player's header for the classic or the gauntlet daily, without its seed. The gauntlet's tier is
/// the day of the week, from 1 on Monday.
journal::Header daily_of(journal::Moment day, bool gauntlet, const Player& player = {});
/// True for a player's first try at a daily. Its id is fixed, so there can be only one such run.
bool is_ranked_daily(const journal::Header& header);
/// True for a ranked daily or a run in a contest. Its id is fixed before it begins, so a player has only one.
bool is_only_attempt(const journal::Header& header);

} // namespace brough::league
