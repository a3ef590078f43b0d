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

Ink ink_of(const dungeon::MonsterRow& monster);
Ink ink_of(dungeon::Twist twist);

/// A monster's letter. If it is a guardian, or an omen has changed how it behaves, a character is on either
/// side.
Span symbol_of(const dungeon::Position& position, dungeon::MonsterKind kind, bool guardian = false);
/// What lies on a tile; empty for bare floor and for a wall.
Span symbol_on(const dungeon::Position& position, Point tile);

/// `!` for hurt and `!!` for lethal.
Span danger_sign(bot::Danger danger);

} // namespace brough::view
