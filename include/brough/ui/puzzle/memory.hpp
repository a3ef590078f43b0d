#pragma once

#include "brough/coach/analysis.hpp"
#include "brough/coach/insights.hpp"
#include "brough/league/archive.hpp"

#include <functional>

namespace brough::ui {

/// Returns as much of a run's analysis as has been worked out before.
coach::Analysis recall(league::Archive& archive, const journal::Run& run);
/// Stores an analysis, unless one that has gone as far is stored already.
void remember(league::Archive& archive, const journal::Run& run, const coach::Analysis& analysis);

/// The coach's assessments of one player's latest runs. Whoever holds it does the work for those that are
/// missing, one run at a time, so that the work can be left and nothing that is done is lost.
class Memory {
public:
    /// The work owns all that it reads, so it may run on any thread.
    using Work = std::function<coach::Analysis(WorkControl&)>;

    Memory(league::Archive& archive, const league::Player& player, int most = coach::runs_remembered);

    /// Returns the work for the latest run that is not assessed, or null if there is none. A run that cannot
    /// be read is dropped.
    Work next_work();
    /// Stores the result of the work that was last returned.
    void keep(const coach::Analysis& analysis);

    /// Returns the latest runs, as far back as all are assessed, with the oldest first.
    std::vector<coach::AssessedRun> assessed() const;
    int missing() const;
    int runs() const { return length(runs_); }

private:
    struct Entry {
        std::string id;
        std::optional<coach::Assessment> assessment;
        std::string day;
    };

    std::vector<Entry>::iterator latest_missing();

    league::Archive& archive_;
    std::vector<Entry> runs_;
};

} // namespace brough::ui
