#pragma once

#include "brough/journal/scores.hpp"
#include "brough/store/sqlite.hpp"

#include <functional>

namespace brough::store {

/// The score database: an index of finished journals, and nothing that they do not hold.
/// What it holds does not depend on the order in which runs were added.
class ScoreIndex {
public:
    /// Supplies every finished run.
    using Source = std::function<std::vector<journal::Summary>()>;

    /// Opens the index, and fills it from `source` if it is new or `refill` is set.
    ScoreIndex(const Path& path, const Source& source, bool refill);

    /// Adds a finished run, unless it is there already.
    void add(const journal::Summary& run);

    journal::Scores scores(const journal::ScoreQuery& query);
    /// Every run, in the order in which they ended.
    std::vector<journal::Summary> all_runs();
    int runs_by(const std::string& player);

private:
    int version();
    void insert(const journal::Summary& run);
    void recount_streaks(const journal::Summary& from);

    Database database_;
};

} // namespace brough::store
