// What the evaluation is told about a position. It is the same however the board is turned.
#pragma once

#include "brough/dungeon/position.hpp"

namespace brough::bot {

/// Where the turn stands, just after the player has acted.
struct Juncture {
    bool unseen_level = false; ///< One was dealt, which the player could not have seen beforehand.
    bool monsters_next = false;
    int calls = 0; ///< Monsters that will arrive as the turn ends.
};

/// The numbers of the features that a position has. One may come more than once. On an
/// absurdly crowded board, the newest monsters are left out.
using Features = InlineVector<std::uint16_t, 160>;

/// Each ruleset numbers its features by its own tables of monsters, spells and twists.
int feature_count(const dungeon::Ruleset& ruleset);

Features features_of(const dungeon::Position& position, Juncture juncture);

} // namespace brough::bot
