#pragma once

#include "brough/bot/chase/chase_search.hpp"
#include "brough/bot/dungeon/search.hpp"
#include "brough/journal/any_game.hpp"

namespace brough::bot {

/// The bot's next action in a dungeon or a chase that is still being played.
inline std::string next_action(const journal::AnyGame& game) {
    if (const auto* hunted = std::get_if<chase::Game>(&game.state()))
        return chase::notation(suggest(hunted->position()));
    return notation(suggest(game.as<dungeon::Game>().position()));
}

} // namespace brough::bot
