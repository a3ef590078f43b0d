#pragma once

#include "brough/bot/dungeon/search.hpp"
#include "brough/bot/dungeon/solver.hpp"
#include "brough/view/dungeon/dungeon_view.hpp"

namespace brough::view {

/// A legal action on the analysis board.
struct Option {
    bot::Choice choice;
    std::string key;
    std::optional<bot::Proof> proof{}; ///< Of the task, if there is one.
};

/// "Reach the exit in 3 turns".
std::string describe(bot::Task task);

/// The player, and a row for each option.
Lines analysis_panel(const dungeon::Position& position, std::span<const Option> options,
                     const DungeonOverlay& overlay, Size room);

/// The same in sentences.
std::string tell_options(const dungeon::Position& position, std::span<const Option> options,
                         const DungeonOverlay& overlay);

} // namespace brough::view
