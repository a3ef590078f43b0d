#pragma once

#include "brough/chase/game.hpp"

namespace brough::bot {

/// Returns the best stride, found by a beam search. The chase must still be in play.
chase::Stride suggest(const chase::Position& position);

} // namespace brough::bot
