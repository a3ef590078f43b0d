#pragma once

#include "brough/bot/dungeon/evaluation.hpp"
#include "brough/dungeon/action.hpp"
#include "brough/dungeon/chance.hpp"

namespace brough::bot {

// Effort is counted in turns played in the mind, not in time, so that a search repeats.
inline constexpr int usual_nodes = 4'000;
inline constexpr int most_nodes = 1'000'000;

struct Choice {
    dungeon::Action action;
    Outlook outlook;
    std::int64_t worth = 0; ///< What the bot plays for: the score, and a win, and not to dawdle.
};
using Choices = InlineVector<Choice, dungeon::max_actions>;

/// Every legal action with the network's outlook after a search, the best first. The search sees only
/// the position, and imagines chance from streams of its own.
Choices search(const Network& network, const dungeon::Position& position, int nodes);

/// The same with the fitted network, and with outlooks that are true of the bot at its usual effort.
Choices rank_actions(const dungeon::Position& position, int nodes = usual_nodes);

/// The best action. There must be a legal one.
dungeon::Action suggest(const dungeon::Position& position, int nodes = usual_nodes);

/// Plays the player's part of a turn, and says what matters of the position then.
Juncture play_own_part(dungeon::Position& position, dungeon::Action action, dungeon::Chance& chance);

} // namespace brough::bot
