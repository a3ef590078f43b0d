#pragma once

#include "brough/dungeon/chance.hpp"
#include "brough/dungeon/position.hpp"

namespace brough::dungeon {

/// Lays out `position.level` afresh. The player keeps only hit points, gold and spells.
void deal_level(Position& position, Chance& chance);

/// The spell for a slot of the hand.
Spell deal_spell(const Position& position, Chance& chance, int slot);

/// Fills every slot, with spells that all differ.
void deal_hand(Position& position, Chance& chance);

} // namespace brough::dungeon
