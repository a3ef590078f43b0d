// The coach's words. Each is worked out from the board, by playing the rules.
#pragma once

#include "brough/dungeon/action.hpp"

#include <string>

namespace brough::bot {

/// Who then strikes: "the bird will hit you, and the snake may". Empty if nobody can.
std::string blows_after(const dungeon::Position& position, dungeon::Action action);

/// What an action is for, to follow "it".
std::string reason_for(const dungeon::Position& position, dungeon::Action action);

/// How the monsters have left no step safe: "two snakes close both ends of the corridor". Empty if they have
/// not.
std::string trap_in(const dungeon::Position& position);

} // namespace brough::bot
