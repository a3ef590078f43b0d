#pragma once

#include "brough/dungeon/action.hpp"

#include <vector>

namespace brough::bot {

/// Follows a run, and counts the steps in a row that have come back to one of the last few tiles.
class Shuffle {
public:
    /// Whoever watches a shuffle of this many steps takes the player for a machine.
    static constexpr int too_long = 12;

    void note(const dungeon::Position& before, dungeon::Action action, const dungeon::Position& after);
    int steps() const { return steps_; }
    bool would_go_on(const dungeon::Position& position, dungeon::Action action) const;

private:
    std::vector<Point> trail_;
    int steps_ = 0;
};

} // namespace brough::bot
