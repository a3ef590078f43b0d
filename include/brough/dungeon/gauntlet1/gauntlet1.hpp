// Version 1 of the gauntlet, in which the seed spends a tier's budget on omens. It is released, so nothing in
// its folders may change an outcome.
#pragma once

#include "brough/dungeon/classic/classic.hpp"
#include "brough/dungeon/turn.hpp"

namespace brough::dungeon::gauntlet1 {

const Ruleset& ruleset();
std::span<const TwistRow> omens();
std::span<const TwistRow> boons();

/// Returns a tier's budget, which is the total weight of a run's omens.
int budget_of(int tier);

// Later versions build on the rest.

InlineVector<Twist, TwistSet::capacity> shuffled(TwistSet set, Random& random);
/// Returns every spell, in an order that depends only on the seed and the level.
InlineVector<Spell, most_spells> spells_of_level(const Position& position, const Chance& chance);

/// If `can` is true, announces the omen and strikes the player. Returns `can`.
bool strike_if(bool can, Turn& turn, const Monster& monster);
bool swoop(Turn& turn, const Monster& bird);
void brood(Turn& turn, const Monster& bird);
bool spit(Turn& turn, const Monster& eater);
bool burrow(Turn& turn, const Monster& eater);
void burst(Turn& turn, const Monster& jester);
bool pack(Turn& turn, const Monster& monster);
void din(Turn& turn, int slot, Spell spell);
TileSet wardens(const Position& position, TileSet tiles);

} // namespace brough::dungeon::gauntlet1
