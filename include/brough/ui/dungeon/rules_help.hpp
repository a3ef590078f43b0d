#pragma once

#include "brough/journal/any_game.hpp"
#include "brough/ui/shell/screen.hpp"

namespace brough::ui {

/// Returns help on the dungeon that uses the numbers, omens and boons of a position.
RulesHelp help_about(const dungeon::Position& position);
/// Returns that help if the game is the dungeon, and otherwise nothing.
std::optional<RulesHelp> help_about(const journal::AnyGame& game);

} // namespace brough::ui
