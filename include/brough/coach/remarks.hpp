// The coach's sentences about one position. Each is worked out by playing the rules on the board.
#pragma once

#include "brough/coach/threats.hpp"
#include "brough/dungeon/action.hpp"

#include <string>

namespace brough::coach {

/// Says all that a threat holds, as in "the spikes will hurt you, and the snake may hit you". It is empty if
/// nothing threatens.
std::string describe(const dungeon::Position& position, const Threat& threat);

/// Names whatever may spend the player's ward, as in "the bird or the spikes".
std::string name_ward_takers(const dungeon::Position& position, const Threat& threat);

/// A position in which every step could bring a blow.
struct Trap {
    std::string phrase; ///< For example, "two snakes close both ends of the corridor".
    TileSet hunters;
};

std::optional<Trap> trap_in(const dungeon::Position& position);

/// True for a monster that takes one step for each of the player's, and is an even number of steps away.
/// While the player only walks, such a monster will be the one to strike first.
bool has_parity(const dungeon::Position& position, const dungeon::Monster& monster);

} // namespace brough::coach
