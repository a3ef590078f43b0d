// Why a review names a turn, in sentences about the board.
#pragma once

#include "brough/bot/dungeon/last_chance.hpp"
#include "brough/bot/dungeon/play_outs.hpp"
#include "brough/dungeon/game.hpp"

namespace brough::bot {

/// What an action cost, which `trial` played out against a better one.
std::string cost_of(const Move& move, dungeon::Action better, const Trial& trial);

/// How some moves, the last of them fatal, led to death.
std::string way_to_death(std::span<const Move> moves);

/// What chance did in the turn that `after` has just played.
std::string stroke_of_luck(const Move& move, const dungeon::Game& after);

} // namespace brough::bot
