#pragma once

#include "brough/bot/dungeon/appraisal.hpp"
#include "brough/dungeon/action.hpp"

namespace brough::bot {

struct Effort {
    int nodes = 8'000; ///< Turns played in the mind. Counting these, not time, makes a search repeat.
    Aim aim = Aim::gold;
};

struct Choice {
    dungeon::Action action;
    int value;
};

using Choices = InlineVector<Choice, dungeon::max_actions>;

/// Every legal action with its value, the best first. The search sees only the position, and
/// imagines chance from streams of its own.
Choices rank_actions(const dungeon::Position& position, Effort effort = {});

/// The best action. There must be a legal one.
dungeon::Action suggest(const dungeon::Position& position, Effort effort = {});

} // namespace brough::bot
