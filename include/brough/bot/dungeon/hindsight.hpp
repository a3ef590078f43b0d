// Sentences about what really happened in a run.
#pragma once

#include "brough/bot/dungeon/last_chance.hpp"

namespace brough::bot {

/// Tells of the first trap that followed the first of some moves; empty if none did.
std::string trap_that_followed(std::span<const Move> moves);

/// What chance did in the turn that `after` has just played.
std::string stroke_of_luck(const Move& move, const dungeon::Game& after);

} // namespace brough::bot
