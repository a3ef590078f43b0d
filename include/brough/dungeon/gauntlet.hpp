// What the gauntlet deals. Each depends on the seed, the tier and the level, so luck is shared.
#pragma once

#include "brough/dungeon/chance.hpp"
#include "brough/dungeon/position.hpp"

namespace brough::dungeon {

inline constexpr int hoard_gold = 3;
inline constexpr int refusal_gold = 3;

/// The sum of the weights of a run's omens.
int budget_of(int tier);

/// Spends the tier's budget on omens, and says when each wakes.
void deal_omens(Rules& rules, const Chance& chance);

/// Offers boons that the player does not hold.
void deal_offer(Position& position, const Chance& chance);

/// The spell that a slot gets on the position's level. No two slots get the same.
Spell spell_for_slot(const Position& position, const Chance& chance, int slot);

} // namespace brough::dungeon
