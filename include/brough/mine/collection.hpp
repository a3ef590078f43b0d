#pragma once

#include "brough/mine/appraisal.hpp"

#include <map>

namespace brough::mine {

/// Keeps the dealt puzzles varied. A puzzle belongs to many kinds, such as its theme and its first move, and
/// each kind has a least and a greatest number of puzzles.
class Collection {
public:
    Collection();

    /// True if one of the puzzle's kinds is short, and none is full. `origin` identifies the run and level
    /// that the puzzle came from, each of which may give only one puzzle.
    bool wants(const Appraisal& appraisal, std::uint64_t origin) const;
    void add(const Appraisal& appraisal, std::uint64_t origin);

    /// Lists the kinds that are short, with their counts. It is empty once the collection is complete.
    std::string shortfall() const;

private:
    std::map<std::string, int> missing_; ///< How many more puzzles each kind needs.
    std::map<std::string, int> counts_;
};

} // namespace brough::mine
