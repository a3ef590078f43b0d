#pragma once

#include "brough/dungeon/action.hpp"

namespace brough::bot {

/// The most nodes spent on the outcomes of one action. This many take a few milliseconds.
inline constexpr int most_parts_of_a_turn = 40'000;

enum class Danger : std::uint8_t { safe, hurt, lethal };

constexpr auto names_of(Danger /*tag*/) {
    return std::array{"safe", "hurt", "lethal"};
}

struct Mark {
    dungeon::Action action;
    Danger danger;
    bool risks_ward = false; ///< The action is safe only because the player's ward may be spent.
};

using Marks = InlineVector<Mark, dungeon::max_actions>;

/// Returns the worst that a legal action can bring this turn, over every outcome of chance. The answer is
/// never too hopeful. It can be too cautious, but only on a crowded board with more outcomes than the budget
/// allows.
Danger danger_of(const dungeon::Position& position, dungeon::Action action);

/// True if the action kills the player this turn on every outcome. It is false if the budget runs out.
bool is_fatal(const dungeon::Position& position, dungeon::Action action);

/// Returns the danger of every legal action.
Marks danger_marks(const dungeon::Position& position);

/// Looks up an action's mark. An action with no mark counts as safe.
Mark mark_in(const Marks& marks, dungeon::Action action);

/// True if this action could kill the player and some other action could not.
bool is_reckless(const Marks& marks, dungeon::Action action);

} // namespace brough::bot
