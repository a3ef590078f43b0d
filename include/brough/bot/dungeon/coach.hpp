// The coach's words. Each is worked out from the board, by playing the rules.
#pragma once

#include "brough/dungeon/action.hpp"
#include "brough/dungeon/event.hpp"

#include <string>
#include <vector>

namespace brough::bot {

/// The rays, walls, blows and healing of a spell, less whatever is left to chance.
dungeon::Events preview(const dungeon::Position& position, dungeon::Action cast);

/// "the bird", "two snakes and a tank".
std::string name_monsters(const dungeon::Position& position, TileSet tiles);

/// What the player's own part of a turn is sure to do, in phrases that follow "it", the best first.
std::vector<std::string> effects_of(const dungeon::Position& position, dungeon::Action action);

/// Who then strikes: "the bird will hit you, and the snake may". Empty if nobody can.
std::string blows_after(const dungeon::Position& position, dungeon::Action action);

/// What an action is for, to follow "it".
std::string reason_for(const dungeon::Position& position, dungeon::Action action);

/// How the monsters have left no step safe: "two snakes close both ends of the corridor". Empty if they have
/// not.
std::string trap_in(const dungeon::Position& position);

} // namespace brough::bot
