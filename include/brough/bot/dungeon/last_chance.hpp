#pragma once

#include "brough/bot/dungeon/solver.hpp"
#include "brough/core/parallel.hpp"
#include "brough/dungeon/game.hpp"

#include <span>

namespace brough::bot {

/// One turn of a run.
struct Move {
    dungeon::Position before;
    dungeon::Action action;
};

/// Plays some legal actions, and returns the last `most` of them.
std::vector<Move> moves_of(dungeon::Game& game, std::span<const std::string> actions, int most);

/// The latest turn on which an action is proved sure to leave the level, or to live three turns past the
/// death.
struct LastChance {
    int turn;
    dungeon::Action action;
    Task task; ///< What it is sure of.
    bool surely_last =
        false; ///< The action played, and every action of each later turn, is proved not to be.
};

/// The task that every way to live achieves, from a turn of a run that ended after `turns` actions. A last
/// chance may be proved for an escape, but a player who only stays alive has solved it too.
Task to_live(Task proved, int turn, int turns);

/// The last of the actions must be fatal. It looks back at most 40 turns, with at most 10 million nodes.
std::optional<LastChance> find_last_chance(dungeon::Game start, std::span<const std::string> actions,
                                           const WorkControl& control = {});

} // namespace brough::bot
