#pragma once

#include "brough/journal/run.hpp"
#include "brough/view/kit/grid.hpp"

namespace brough::view {

/// The results of one level of a dungeon run.
struct LevelRecord {
    int gold = 0;
    int blows = 0; ///< The blows that the player took.
    int turns = 0;
    std::string boon{}; ///< The boon that was taken, or the gold in its place.
};

std::vector<LevelRecord> ledger_of(const journal::Run& run);

Lines ledger_table(const std::vector<LevelRecord>& ledger);
/// Returns the ledger as one sentence for each level.
std::string tell_ledger(const std::vector<LevelRecord>& ledger);

} // namespace brough::view
