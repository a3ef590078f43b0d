#pragma once

#include "brough/league/scores.hpp"
#include "brough/store/sqlite.hpp"

#include <functional>

namespace brough::store {

/// The score database: an index of the journals, and nothing that they do not hold.
/// What it holds does not depend on the order in which runs were added.
class ScoreIndex {
public:
    /// Supplies every run, finished or not.
    using Source = std::function<std::vector<journal::Summary>()>;

    /// Fills the index from `source` if it is new or of an older schema, or if `refill` is set.
    ScoreIndex(Database database, const Source& source, bool refill);

    /// Adds runs, each unless it is there already, and finished.
    void add(const std::vector<journal::Summary>& runs);

    /// All of it but the parked runs.
    league::Form form(const journal::Header& header);
    league::Scores scores(const league::ScoreQuery& query);
    league::Profile profile(const std::string& player);
    /// Of a ranked run that has just ended, whether it has been added or not.
    league::Placing placing(const journal::Summary& run);
    /// Every finished run, in the order in which they ended.
    std::vector<journal::Summary> all_runs();
    int runs_by(const std::string& player);

private:
    /// Where a run comes in the order that streaks follow.
    struct Place {
        std::int64_t started;
        std::int64_t ended;
        std::string id{};
    };

    int version();
    std::vector<journal::Summary> runs_of_old_schema();
    /// Those that bear on the same streaks as a run, in order, from a streak's first run on.
    std::vector<journal::Summary> streak_runs(const journal::Header& like, const Place& from);
    void insert_all(const std::vector<journal::Summary>& runs);
    /// Returns false if the run is already there, or does not belong in the index.
    bool insert(const journal::Summary& run);
    void recount_streaks(const journal::Header& from);

    Database database_;
};

} // namespace brough::store
