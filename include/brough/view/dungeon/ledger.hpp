#pragma once

#include "brough/journal/run.hpp"
#include "brough/view/kit/grid.hpp"

namespace brough::view {

/// What one level of a run of the dungeon came to.
struct LevelRecord {
    int gold = 0;
    int blows = 0; ///< Taken.
    int turns = 0;
    std::string_view boon{};
};

std::vector<LevelRecord> ledger_of(const journal::Run& run);

Lines ledger_table(const std::vector<LevelRecord>& ledger);
/// The same, in a sentence a level.
std::string tell_ledger(const std::vector<LevelRecord>& ledger);

} // namespace brough::view
