#pragma once

#include "brough/bot/appraisal.hpp"
#include "brough/dungeon/action.hpp"

namespace brough::bot {

/// What a search plays for.
enum class Aim : std::uint8_t { gold, survival };

struct Effort {
    int nodes = 6000; ///< Turns played in the mind. Counting these, not time, makes a search repeat.
    Aim aim = Aim::gold;
};

struct Choice {
    dungeon::Action action;
    Outlook outlook;
};

using Choices = InlineVector<Choice, dungeon::max_actions>;

/// Every legal action with its outlook, the best first. The search sees only the position, and
/// imagines chance from a stream of its own.
Choices rank_actions(const dungeon::Position& position, Effort effort = {});

/// The best action. There must be a legal one.
dungeon::Action suggest(const dungeon::Position& position, Effort effort = {});

} // namespace brough::bot
