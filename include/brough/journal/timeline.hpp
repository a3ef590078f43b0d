#pragma once

#include "brough/core/text.hpp"
#include "brough/journal/run.hpp"

namespace brough::journal {

/// A cursor that moves forward and backward through a run's history.
class Timeline {
public:
    explicit Timeline(Run run);

    /// Goes to the state after `turn` actions, or to the nearer end of the run.
    void seek(int turn);
    /// Goes to the start of the next level, or to the end.
    void next_level();
    /// Goes to the start of this level, or if already there, of the one before.
    void previous_level();

    const Run& run() const { return run_; }
    const AnyGame& game() const { return game_; }
    int turn() const { return turn_; }
    int last_turn() const { return length(run_.actions()); }

private:
    Run run_;
    AnyGame game_;
    int turn_ = 0;
    /// Copies of the game at intervals, so that stepping back in a long duel is instant.
    std::vector<AnyGame> checkpoints_;
    std::vector<int> level_starts_{0};
};

} // namespace brough::journal
