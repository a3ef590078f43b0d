// The features of a position, which are the network's inputs that are on. A position has the same features
// however its board is turned or mirrored.
#pragma once

#include "brough/dungeon/position.hpp"

namespace brough::bot {

/// The state of the turn just after the player has acted.
struct TurnStage {
    bool unseen_level = false; ///< The action dealt a new map, which the network must not look at.
    bool monsters_next = false;
    int calls = 0; ///< The number of monsters that will arrive as the turn ends.
};

/// The indexes of the features that are present in a position. An index may be repeated. If a board is so
/// crowded that the list fills up, the newest monsters are left out.
using Features = InlineVector<std::uint16_t, 160>;

Features features_of(const dungeon::Position& position, TurnStage stage);

} // namespace brough::bot
