#pragma once

#include "brough/chase/game.hpp"

namespace brough::bot {

/// The best stride in a chase that is still being played. The search sees only the position.
chase::Stride suggest(const chase::Position& position);

} // namespace brough::bot
