#include "brough/bot/player.hpp"

#include "brough/bot/chase_search.hpp"
#include "brough/bot/search.hpp"

namespace brough::bot {

std::string next_action(const journal::AnyGame& game) {
    if (const auto* hunted = std::get_if<chase::Game>(&game.state()))
        return chase::notation(suggest(hunted->position()));
    return notation(suggest(game.as<dungeon::Game>().position()));
}

} // namespace brough::bot
