#pragma once

#include "brough/journal/run.hpp"
#include "brough/store/layout.hpp"

#include <vector>

namespace brough::store {

struct Census {
    std::vector<journal::Summary> runs; ///< Finished or not, each once.
    std::vector<std::string> unused;    ///< For each file that is not used, its name and why.
};

/// Reads every file in `runs/`, changing none. Of several copies of a run, it takes the one that continues
/// the others. Where it may, it remakes the bookmarks and the aliases.
Census take_census(const Layout& layout);

/// Where a run's journal is, or would be.
Path locate_journal(const Layout& layout, const std::string& id);

} // namespace brough::store
