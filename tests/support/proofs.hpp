#pragma once

#include "brough/bot/dungeon/solver.hpp"

namespace brough::test {

/// Plays a proved action under real chance, and then whatever the solver proves, until the task is settled.
bool holds_when_played(bot::Solver& solver, const dungeon::Position& position, dungeon::Action first,
                       bot::Task task, Seed luck);

/// Returns the actions of a whole run by the bot. If `nodes` is 0, the follower plays instead.
std::vector<std::string> actions_of_run(Seed seed, int tier, int nodes);

} // namespace brough::test
