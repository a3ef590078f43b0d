#pragma once

#include "brough/dungeon/action.hpp"

namespace brough::bot {

/// A look at one action gives up after this many, which take a few milliseconds.
inline constexpr int most_parts_of_a_turn = 40'000;

enum class Danger : std::uint8_t { safe, hurt, lethal };

constexpr auto names_of(Danger /*tag*/) {
    return std::array{"safe", "hurt", "lethal"};
}

struct Mark {
    dungeon::Action action;
    Danger danger;
};

using Marks = InlineVector<Mark, dungeon::max_actions>;

/// The worst that a legal action can bring this turn, over every way that chance can fall.
/// It plays the real rules. It is never too hopeful, and errs toward caution only when a crowded
/// board has more outcomes than it has time to try.
Danger danger_of(const dungeon::Position& position, dungeon::Action action);

/// True if the player dies this turn however chance falls. In doubt it is false.
bool is_fatal(const dungeon::Position& position, dungeon::Action action);

/// The danger of every legal action.
Marks danger_marks(const dungeon::Position& position);

/// The mark on an action; safe if it has none.
Danger danger_in(const Marks& marks, dungeon::Action action);

/// True for an action that could kill when another could not.
bool is_reckless(const Marks& marks, dungeon::Action action);

} // namespace brough::bot
