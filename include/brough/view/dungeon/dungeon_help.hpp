#pragma once

#include "brough/dungeon/position.hpp"
#include "brough/view/kit/grid.hpp"

namespace brough::view {

// The dungeon's help pages. They take their numbers from the position's rules, and are wrapped to a width.
Lines dungeon_help(const dungeon::Position& position, int width);
Lines monster_help(const dungeon::Position& position, int width);
Lines spell_help(const dungeon::Position& position, int width);
/// Lists the twists of the subject's run. If the subject is not a gauntlet run, it lists every twist.
Lines gauntlet_help(const dungeon::Position& subject, int width);

} // namespace brough::view
