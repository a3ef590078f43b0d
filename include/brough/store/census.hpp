#pragma once

#include "brough/journal/run.hpp"
#include "brough/store/layout.hpp"

#include <functional>
#include <map>
#include <vector>

namespace brough::store {

struct Census {
    std::vector<journal::Summary> runs; ///< Every run, finished or not, once each.
    /// The name of each journal's file that is not named after its run, by the run's id.
    std::map<std::string, std::string> other_files;
    std::vector<std::string> unused; ///< The name of each file that was left out, and the reason.
};

/// It is told how many files have been read, and how many there are.
using CensusProgress = std::function<void(int read, int all)>;

/// Reads every journal in `runs/`. Of several copies of a run, it takes the one that continues the others.
Census take_census(const Layout& layout, const CensusProgress& progress);

/// Returns the summary of a run that is stored in `file`. An unfinished one ends when it was last played.
journal::Summary summary_of(const journal::Run& run, const Path& file);

} // namespace brough::store
