#pragma once

#include "brough/bot/dungeon/search.hpp"
#include "brough/bot/dungeon/solver.hpp"
#include "brough/view/dungeon/dungeon_view.hpp"

namespace brough::view {

/// A legal action, as the analysis board lists it.
struct RatedAction {
    bot::Choice choice;
    std::string key;
    std::optional<bot::Proof> proof{}; ///< Whether the action achieves the board's task, if it has one.
};

/// Puts a task into words, such as "Reach the exit in 3 turns".
std::string describe(bot::Task task, const dungeon::Position& start);

/// Returns the analysis board's sidebar, with the player's state and a row for each option.
Lines analysis_panel(const dungeon::Position& position, std::span<const RatedAction> options,
                     const DungeonOverlay& overlay, Size room);

/// Returns the options as sentences, for plain mode.
std::string tell_options(const dungeon::Position& position, std::span<const RatedAction> options,
                         const DungeonOverlay& overlay);

} // namespace brough::view
