#pragma once

#include "brough/journal/run.hpp"
#include "brough/store/layout.hpp"

#include <vector>

namespace brough::store {

struct Census {
    std::vector<journal::Summary> runs; ///< Every run, finished or not, once each.
    std::vector<std::string> unused;    ///< The name of each file that was left out, and the reason.
};

/// Reads every journal in `runs/`, and changes none. Of several copies of a run, it takes the one that
/// continues the others. If the folder can be written, it also remakes the bookmarks and the aliases.
Census take_census(const Layout& layout);

/// Returns the path that a run's journal has, or would have.
Path locate_journal(const Layout& layout, const std::string& id);

} // namespace brough::store
