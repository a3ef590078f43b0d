#pragma once

#include "brough/bot/dungeon/solver.hpp"
#include "brough/coach/history.hpp"

namespace brough::coach {

/// The latest turn on which the player could have been sure to live. The solver has proved that `action`
/// either leaves the level or stays alive until three turns after the real death, whatever chance does.
struct LastChance {
    int turn = 0;
    dungeon::Action action = dungeon::refusal;
    bot::Task task{}; ///< The task that the action is proved to achieve.
    /// True if it is also proved that the move played, and all later ones, could not.
    bool surely_last = false;

    friend bool operator==(const LastChance&, const LastChance&) = default;
};

/// Returns the task to set as the puzzle for `turn`, in a run that died after `turns` actions. A proved
/// escape becomes a task of survival, because a player who only stays alive has solved the puzzle too.
bot::Task to_live(bot::Task proved, int turn, int turns);

/// Finds the last chance of a run whose final action is fatal. It looks back at most 40 turns, and uses at
/// most 10 million nodes.
std::optional<LastChance> find_last_chance(const History& history, const WorkControl& control = {});

} // namespace brough::coach
