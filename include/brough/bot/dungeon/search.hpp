#pragma once

#include "brough/bot/dungeon/evaluation.hpp"
#include "brough/dungeon/action.hpp"
#include "brough/dungeon/chance.hpp"

#include <algorithm>

namespace brough::bot {

// The effort of a search is counted in simulated turns and not in time, so that its result can be repeated.
inline constexpr int usual_nodes = 4'000;
inline constexpr int most_nodes = 1'000'000;

struct Choice {
    dungeon::Action action;
    Outlook outlook;
    std::int64_t worth = 0; ///< One number that combines the score, the chance of winning and the delay.
};
using Choices = InlineVector<Choice, dungeon::max_actions>;

/// Returns every legal action with its outlook after a search, with the best first. The search samples chance
/// from its own random streams, so it cannot know what the real game will deal.
Choices search(const Network& network, const dungeon::Position& position, int nodes);

/// Returns the choice that has a given action, which must be among them.
inline Choice choice_of(const Choices& choices, dungeon::Action action) {
    return *std::ranges::find(choices, action, &Choice::action);
}

/// Takes all hope from the actions that are certain death, and sorts the choices again. A search gives them
/// a little, because it averages in the network's estimate.
Choices without_false_hope(Choices choices, const dungeon::Position& position);

/// Searches with the fitted network, and calibrates the outlooks to the bot's measured results.
Choices rank_actions(const dungeon::Position& position, int nodes = usual_nodes);

/// Returns the best action. The position must have a legal one.
dungeon::Action suggest(const dungeon::Position& position, int nodes = usual_nodes);

/// Plays only the player's action, and returns the stage that the turn has then reached.
TurnStage play_own_part(dungeon::Position& position, dungeon::Action action, dungeon::Chance& chance);

} // namespace brough::bot
