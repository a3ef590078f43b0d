#pragma once

#include "brough/journal/any_game.hpp"

namespace brough::bot {

/// The bot's next action in a dungeon or a chase that is still being played.
std::string next_action(const journal::AnyGame& game);

} // namespace brough::bot
