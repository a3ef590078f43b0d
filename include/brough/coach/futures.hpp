// The coach's one sampler. It plays an action under one luck after another, and lets the reference rival play
// on. The nth future of any action has the same luck, so the futures of two actions can be compared in pairs.
#pragma once

#include "brough/coach/tracker.hpp"
#include "brough/dungeon/action.hpp"

#include <vector>

namespace brough::coach {

/// One sample of what follows an action. Its notes stop where the level is left, and they know each monster
/// by the tile that it stood on at the start.
struct Future {
    dungeon::Position end;
    Tracker<TileSet> origins; ///< It gives the starting tile of each monster of `end`.
    bool is_hurt = false;
    TileSet strikers{}; ///< These monsters hurt the player.
    TileSet killed{};   ///< These monsters die before the player is hurt.
    bool takes_gold = false;
    bool leaves = false; ///< The player takes the exit or wins.
};
using Futures = std::vector<Future>;

struct Sampling {
    int futures;
    int turns;     ///< The given action is the first of them.
    Seed salt = 0; ///< Another value gives other luck.
};

Futures futures_after(const dungeon::Position& position, dungeon::Action action, Sampling sampling);

/// How much better a second action does than a first, when an estimate stands in for the rest of each future.
struct Trial {
    struct Gain {
        double mean = 0;
        double error = 0; ///< The standard error of the mean.

        bool is_clearly(double least) const { return mean >= least && mean >= 2.5 * error; }
    };

    Gain chance;
    Gain gold; ///< It is in tenths.
};

Trial play_out(const dungeon::Position& position, dungeon::Action first, dungeon::Action second,
               Sampling sampling);

} // namespace brough::coach
