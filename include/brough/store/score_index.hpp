#pragma once

#include "brough/league/archive.hpp"
#include "brough/league/scores.hpp"
#include "brough/store/sqlite.hpp"
#include "brough/store/viewer.hpp"

#include <functional>
#include <map>

namespace brough::store {

/// Reads rows of the table `runs` by the names of their columns, so it also reads those of older schemas.
class RunReader {
public:
    explicit RunReader(Statement rows);
    std::optional<journal::Summary> next();

private:
    Statement rows_;
    std::vector<int> places_; ///< Where each of a run's columns is in a row, or -1.
};

/// The score database. It is only an index of the journals, and can be rebuilt from them. The runs that are
/// put in must have their players' whole ids, and those that come out have been through the viewer.
class ScoreIndex {
public:
    ScoreIndex(Database& database, Viewer& viewer) : database_(database), viewer_(viewer) {}

    /// False if the index is new or of an older schema. It can then only be refilled.
    bool is_current();
    /// Empties the index, and fills it with what `runs` returns. With `only_if_stale`, it does nothing if
    /// another process has just done so.
    void refill(const std::function<std::vector<journal::Summary>()>& runs, bool only_if_stale);
    /// Returns what an index of an older schema holds, as it was stored.
    std::vector<journal::Summary> runs_of_old_schema();

    /// Says whether a run has just been played, and so comes after all its player's others whatever the
    /// clock says.
    enum class Age : std::uint8_t { just_played, older };
    /// Adds a run, or brings an unfinished one up to date.
    void put(const journal::Summary& run, Age age);
    void erase(const journal::Header& run);
    /// Erases a player's runs, and their name from other people's.
    void erase(const league::Player& player);
    void keep_assessment(const std::string& id, const std::string& text);

    // These are about the viewer.
    league::Scores scores(const league::ScoreQuery& query, league::Rows rows = league::Rows::every_run);
    league::Overview overview();
    std::vector<journal::Moment> times_played(journal::Moment since);
    league::StreakState streak_state(const journal::Header& header);
    /// Lists the ids of unfinished runs, with the one that was played last first.
    std::vector<std::string> unfinished(int most);
    std::vector<journal::Summary> unfinished_on(const GameSeed& seed);
    /// Returns the id of the run that was played last, or of the last that was finished in one game.
    std::optional<std::string> last_run(std::optional<journal::Mode> finished_in);
    /// Returns a time that is after all play so far, on the scale of `journal::order_of`.
    journal::Moment next_order(const std::string& player_id);

    std::vector<journal::Summary> finished_like(const journal::Header& header);
    league::Bulletin bulletin(journal::Moment now);
    league::Profile profile(const league::Player& player);
    std::vector<league::CoachedRun> coached_runs(const league::Player& player, int most);
    std::string assessment(const std::string& id);
    std::vector<league::RatedRace> races(const league::Player& player);
    /// Returns the rated races of everyone who has any, by the player's id.
    std::map<std::string, std::vector<league::RatedRace>> all_races();
    /// Returns the placing of a ranked run that has just ended, whether or not it has been added.
    league::Placing placing(const journal::Summary& run, league::Rows rows = league::Rows::every_run);
    /// Returns every finished run, in the order in which they ended.
    std::vector<journal::Summary> all_runs();
    /// Counts a player's runs, finished or not.
    int runs_by(const league::Player& player);

private:
    void insert(const journal::Summary& run, journal::Moment played);
    void recount_streaks(const journal::Header& from);

    /// Returns the runs that meet a condition, as the viewer may see them.
    template <typename... Values>
    std::vector<journal::Summary> select(std::string_view condition, const Values&... values);
    void fill_boards(league::Scores& scores, const league::ScoreQuery& query, league::Rows rows);
    void append_best(std::vector<journal::Summary>& list, RunReader board, const league::Period& period,
                     league::Rows rows, int most);
    std::vector<league::Streak> streaks_in(Statement rows, int most, league::Rows kind);
    std::optional<league::Streak> live_streak(const std::string& division);
    enum class Seeds : std::uint8_t { any, not_chosen };
    std::optional<journal::Summary> best_run(const league::Player& player, const std::string& division,
                                             Seeds seeds);
    league::Statistics statistics(const std::string& division);

    Database& database_;
    Viewer& viewer_;
};

} // namespace brough::store
