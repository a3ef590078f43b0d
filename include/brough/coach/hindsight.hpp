// Sentences about what really happened in a run.
#pragma once

#include "brough/coach/last_chance.hpp"

namespace brough::coach {

/// Describes the first position, after the first move, in which every step could bring a blow. Returns "" if
/// there is none.
std::string trap_that_followed(std::span<const Move> moves);

/// Describes what chance did to the player in the turn that `after` has just played.
std::string stroke_of_luck(const Move& move, const dungeon::Game& after);

} // namespace brough::coach
