#pragma once

#include "brough/view/grid.hpp"

namespace brough::view {

// The rules of each game as help shows them, wrapped to a width.
Lines dungeon_help(int width);
Lines monster_help(int width);
Lines spell_help(int width);
Lines chase_help(int width);
Lines duel_help(int width);

/// A term, and its meaning in a column that starts at `indent`.
Lines definition(const Span& term, std::string_view meaning, int indent, int width);

/// Names of tabs with one chosen; only that one if they do not all fit.
Line tab_line(const std::vector<std::string>& names, int chosen, int width);

} // namespace brough::view
