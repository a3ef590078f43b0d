// How each thing in the dungeon is drawn, on the board and in every legend.
#pragma once

#include "brough/bot/dungeon/danger.hpp"
#include "brough/view/kit/grid.hpp"

namespace brough::view {

inline constexpr Symbol gold_symbol{"$", Ink::gold};
inline constexpr Symbol hoard_symbol{"$$$", Ink::gold};
inline constexpr Symbol exit_symbol{"[>]", Ink::exit};
inline constexpr Symbol sealed_exit_symbol{"[X]", Ink::exit};
inline constexpr Symbol spikes_symbol{"+++", Ink::warning};
/// Its first character fills the tiles that a guardian has marked.
inline constexpr Symbol marked_symbol{":::", Ink::harm};
// These are the signs of the danger marks.
inline constexpr Symbol hurt_symbol{"!", Ink::harm};
inline constexpr Symbol lethal_symbol{"!!", Ink::lethal};
inline constexpr Symbol ward_symbol{"!w", Ink::warning};
// Look mode shows where a monster could strike, by filling tiles in the same way, and where it may move.
inline constexpr Symbol threatened_symbol{",,,", Ink::warning};
inline constexpr Symbol starred_symbol{"*", Ink::warning};

Ink ink_of(const dungeon::MonsterRow& monster);
Ink ink_of(dungeon::Twist twist);

/// Returns a monster's letter. A guardian, or a monster that an omen has changed, has a character on each
/// side.
Span symbol_of(const dungeon::Position& position, dungeon::MonsterKind kind, bool guardian = false);
/// Returns the symbol of what lies on a tile. It is empty for bare floor and for a wall.
Span symbol_on(const dungeon::Position& position, Point tile);

/// Returns the symbol under which a monster's drawing is found.
std::string figure_of(const dungeon::Position& position, dungeon::MonsterKind kind, bool guardian = false);
/// A level's scenery follows from its number, and a guardian's level is its lair.
Scenery scenery_of(const dungeon::Position& position);

/// Returns the sign of a danger mark, which is empty for an action that risks nothing.
Span danger_sign(const bot::Mark& mark);

} // namespace brough::view
