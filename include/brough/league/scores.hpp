#pragma once

#include "brough/journal/run.hpp"
#include "brough/league/rating.hpp"
#include "brough/league/streaks.hpp"

namespace brough::league {

struct Count {
    std::string label;
    int count = 0;

    friend bool operator==(const Count&, const Count&) = default;
};

/// Says what a row of a board stands for. On a host it is a player's best, so that nobody can fill a board.
enum class Rows : std::uint8_t { every_run, each_player };

/// Where a run stands on its board.
struct Placing {
    int place = 0;
    int runs = 0;
    /// True if it beats all of the player's other ranked runs of that game and tier, where chosen seeds are
    /// left out. A loss counts only if it scored something, and there was a run to beat.
    bool personal_best = false;
    bool raises_rank = false;

    friend bool operator==(const Placing&, const Placing&) = default;
};

/// Totals over one player's ranked runs of one game.
struct Statistics {
    int runs = 0;
    int wins = 0;
    int gold = 0;
    std::optional<Streak> streak; ///< The streak that is still alive, if any.
    std::optional<journal::Summary> best{};
    std::vector<Count> deaths_by_cause;
    std::vector<Count> deaths_by_level;

    friend bool operator==(const Statistics&, const Statistics&) = default;
};

/// A span of whole days, in UTC.
struct Period {
    journal::Moment start = journal::Moment::min();
    journal::Moment end = journal::Moment::max();

    /// Makes the period from the first day to the last, inclusive. Either end may be left open.
    static Period of(const std::optional<std::string>& first, const std::optional<std::string>& last);
    bool holds(const journal::Summary& run) const { return run.header.started >= start && run.ended < end; }
};

struct ScoreQuery {
    journal::Mode mode = journal::Mode::dungeon;
    std::optional<GameSeed> seed{};   ///< If set, only this seed's board is listed, at greater length.
    std::optional<std::string> day{}; ///< If set, only this daily's board is listed, at greater length.
    int tier = 0;
    /// If set, only runs that began and ended in the period are ranked, and only each player's best.
    std::optional<Period> period{};
    std::optional<int> rules{}; ///< By default, the newest version of the rules that has a finished run.
};

/// One game or tier, under one version of its rules.
struct Division {
    journal::Mode mode;
    int tier;
    int rules;

    friend bool operator==(const Division&, const Division&) = default;
};

/// The leaderboards of one game. Every list has the best first, unless its comment says otherwise.
struct Scores {
    std::string player{};           ///< The name of the player whose own runs and statistics these are.
    int rules = 1;                  ///< The version of the rules that these leaderboards are for.
    std::vector<int> other_rules{}; ///< The other versions that have a finished run, the newest first.
    /// If the query names a seed or a day, these are all the divisions that have a ranked run on it.
    std::vector<Division> divisions{};
    std::vector<Streak> streaks;
    std::vector<journal::Summary> best;  ///< The best runs on random seeds.
    std::vector<journal::Summary> seeds; ///< The runs on chosen seeds, grouped by seed with the latest first.
    std::vector<journal::Summary> days;  ///< The dailies, grouped by day with the latest first.
    /// The player's own runs, including practice, with the latest first.
    std::vector<journal::Summary> recent;
    Statistics statistics;
    int rank = 0; ///< The player's rank in the gauntlet.

    friend bool operator==(const Scores&, const Scores&) = default;
};

/// The little that the menu needs to know of a player's scores.
struct Overview {
    int rank = 0;
    std::optional<journal::Header> last_finished{};
    bool has_won = false; ///< This and the streak are of the classic dungeon.
    std::optional<Streak> streak{};
};

/// The news on a host's front page.
struct Bulletin {
    std::vector<journal::Summary> wins;    ///< The latest ranked wins in the dungeon, the latest first.
    std::vector<journal::Summary> leaders; ///< The best run of each of the day's dailies that has one.
};

/// One player's record in every game.
struct Profile {
    std::string player;
    int rank = 0;
    /// The best ranked run of each game, tier and version of the rules. A chosen seed can be studied, so runs
    /// on those are left out.
    std::vector<journal::Summary> bests{};
    std::vector<journal::Summary> latest{}; ///< The latest comes first.
    Rating dungeon{};
    Rating gauntlet{};
};

} // namespace brough::league
