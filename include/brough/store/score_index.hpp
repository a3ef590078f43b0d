#pragma once

#include "brough/league/archive.hpp"
#include "brough/league/scores.hpp"
#include "brough/store/sqlite.hpp"

#include <functional>

namespace brough::store {

/// The score database. It is only an index of the journals, and can be rebuilt from them. Its contents do not
/// depend on the order in which runs were added.
class ScoreIndex {
public:
    /// Supplies every run, finished or not.
    using Source = std::function<std::vector<journal::Summary>()>;

    /// Fills the index from `source` if it is new or of an older schema, or if `refill` is set.
    ScoreIndex(Database database, const Source& source, bool refill);

    /// Adds runs. A run that is already recorded as finished is ignored.
    void add(const std::vector<journal::Summary>& runs);

    /// Enters a player under a new name, given every run that they now have.
    void rename(const std::string& from, const std::string& to, const std::vector<journal::Summary>& runs);

    /// The result has no parked runs, because those come from the bookmarks.
    league::StreakState streak_state(const journal::Header& header);
    league::Scores scores(const league::ScoreQuery& query, league::Rows rows = league::Rows::every_run);
    league::Overview overview(const std::string& player);
    league::Bulletin bulletin(journal::Moment now);
    /// Returns the finished runs of a contest.
    std::vector<journal::Summary> runs_in(const league::Contest& contest);
    league::Profile profile(const std::string& player);
    std::vector<league::CoachedRun> coached_runs(const std::string& player, int most);
    void keep_assessment(const std::string& id, const std::string& text);
    /// Returns a player's rated races that have ended.
    std::vector<league::RatedRace> races(const std::string& player);
    /// Returns the placing of a ranked run that has just ended, whether or not it has been added.
    league::Placing placing(const journal::Summary& run, league::Rows rows = league::Rows::every_run);
    /// Returns every finished run, in the order in which they ended.
    std::vector<journal::Summary> all_runs();
    int runs_by(const std::string& player);

private:
    /// The sort key of the runs in a streak.
    struct StreakKey {
        std::int64_t started;
        std::int64_t ended;
        std::string id{};
    };

    int version();
    std::vector<journal::Summary> runs_of_old_schema();
    /// Returns the runs that bear on the same streaks as `like`, in order, starting at `from`.
    std::vector<journal::Summary> streak_runs(const journal::Header& like, const StreakKey& from);
    void insert_all(const std::vector<journal::Summary>& runs);
    /// Returns false if the run is already there, or does not belong in the index.
    bool insert(const journal::Summary& run);
    void recount_streaks(const journal::Header& from);

    Database database_;
};

} // namespace brough::store
