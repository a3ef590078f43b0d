#pragma once

#include "brough/journal/run.hpp"
#include "brough/league/streaks.hpp"

namespace brough::league {

struct Tally {
    std::string label;
    int count = 0;

    friend bool operator==(const Tally&, const Tally&) = default;
};

/// Where a run stands on its board.
struct Placing {
    int place = 0;
    int runs = 0;
    bool personal_best = false; ///< Of all the player's ranked runs of that game and tier.
    bool raises_rank = false;

    friend bool operator==(const Placing&, const Placing&) = default;
};

/// One player's finished runs of one game, practice left out.
struct Statistics {
    int runs = 0;
    int wins = 0;
    int gold = 0;
    std::optional<Streak> streak; ///< The one that is alive.
    std::optional<journal::Summary> best{};
    std::vector<Tally> deaths_by_cause;
    std::vector<Tally> deaths_by_level;

    friend bool operator==(const Statistics&, const Statistics&) = default;
};

/// Some whole days, in UTC.
struct Period {
    journal::Moment start = journal::Moment::min();
    journal::Moment end = journal::Moment::max();

    /// From the first day to the last, either of which may be left open.
    static Period of(const std::optional<std::string>& first, const std::optional<std::string>& last);
    bool holds(const journal::Summary& run) const { return run.header.started >= start && run.ended < end; }
};

struct ScoreQuery {
    journal::Mode mode = journal::Mode::dungeon;
    std::string player{};
    std::optional<Seed> seed{};       ///< Rank this seed in depth, in place of the latest few.
    std::optional<std::string> day{}; ///< Likewise for a daily.
    int tier = 0;
    /// Rank only the runs that began and ended in it, and only each player's best of them.
    std::optional<Period> period{};
    std::optional<int> rules{}; ///< By default, the newest version of the rules that has a finished run.
};

/// The boards of one game. Every list has the best first, unless it says otherwise.
struct Scores {
    int rules = 1;                  ///< The version of the rules that these boards are for.
    std::vector<int> other_rules{}; ///< The other versions that have a finished run, the newest first.
    std::vector<Streak> streaks;
    std::vector<journal::Summary> best;   ///< On random seeds.
    std::vector<journal::Summary> seeds;  ///< Grouped by chosen seed, the last played first.
    std::vector<journal::Summary> days;   ///< Grouped by day, the latest first.
    std::vector<journal::Summary> recent; ///< The player's own, the latest first, practice included.
    Statistics statistics;
    int rank = 0;            ///< The player's, in the gauntlet.
    bool has_played = false; ///< Anything at all, to its end.

    friend bool operator==(const Scores&, const Scores&) = default;
};

/// One player's record in every game.
struct Profile {
    std::string player;
    int rank = 0;
    std::vector<journal::Summary>
        bests{}; ///< The best ranked run of each game, tier and version of the rules.
    std::vector<journal::Summary> latest{}; ///< The latest comes first.
};

} // namespace brough::league
