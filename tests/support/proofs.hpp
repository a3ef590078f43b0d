#pragma once

#include "brough/bot/dungeon/solver.hpp"

namespace brough::test {

/// Plays a proved action under real chance, and then whatever the solver proves, until the task is settled.
bool holds_when_played(bot::Solver& solver, const dungeon::Position& position, dungeon::Action first,
                       bot::Task task, Seed luck);

/// The actions of a whole run by the bot, or with no nodes, by the follower.
std::vector<std::string> actions_of_run(Seed seed, int tier, int nodes);

} // namespace brough::test
