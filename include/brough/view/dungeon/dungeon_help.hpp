#pragma once

#include "brough/dungeon/position.hpp"
#include "brough/view/kit/grid.hpp"

namespace brough::view {

// The dungeon's pages of help, with the numbers of a position's rules, wrapped to a width.
Lines dungeon_help(const dungeon::Position& position, int width);
Lines monster_help(const dungeon::Position& position, int width);
Lines spell_help(const dungeon::Position& position, int width);
/// The subject's own twists, or outside the gauntlet, all of them.
Lines gauntlet_help(const dungeon::Position& subject, int width);

} // namespace brough::view
