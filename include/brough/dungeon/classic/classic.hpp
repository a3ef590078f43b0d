// The classic dungeon, version 1. It is released, so nothing in its folders may change an outcome.
// These are the parts of it that later rulesets build on.
#pragma once

#include "brough/dungeon/turn.hpp"

namespace brough::dungeon::classic {

std::vector<MonsterRow> monsters();
inline constexpr MonsterKind bird{0};
inline constexpr MonsterKind snake{1};
inline constexpr MonsterKind tank{2};
inline constexpr MonsterKind eater{3};
inline constexpr MonsterKind jester{4};

std::vector<SpellRow> spells();
/// Hurts every creature by `per_wall` for each wall beside it.
void shake(Turn& turn, Health per_wall);
void quake(Turn& turn);

/// Draws a floor and puts the player, the exit, gold and monsters on it. Returns the tiles left empty.
TileSet lay_out(Position& position, const Numbers& numbers, Random& layout);
/// Returns false if the exit is too near, a monster is beside the player, or gold lies only beyond the exit.
bool is_fair(const Position& position);
/// Fills every slot with a different spell.
void deal_whole_hand(Position& position, Chance& chance);

} // namespace brough::dungeon::classic
