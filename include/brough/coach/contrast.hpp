// Says why one action is better than another, by the most telling fact that holds for only one of them.
// The review, hints and puzzles all take their reasons from here.
#pragma once

#include "brough/bot/dungeon/solver.hpp"

#include <string>
#include <vector>

namespace brough::coach {

/// Each phrase is written to follow "it" or "which".
struct Contrast {
    std::string gain;   ///< This is true of the better action, and false of the worse.
    std::string cost{}; ///< This is true of the worse action, and false of the better. It may be empty.
    TileSet tiles{};    ///< The tiles that the phrases speak of.
    std::string_view gain_fact{}; ///< The name of the fact behind `gain`, or empty if none was found.
    bool cost_is_harm = false;    ///< True if `cost` tells of a blow or a trap.

    dungeon::TwistSet boons{}; ///< The boons that `gain` names.
    /// A rule of thumb to take to other positions. It is empty unless one applies to this position.
    std::string_view lesson{};
};

/// Compares two actions. `proof` is the task that the better action is proved to achieve, if there is one.
Contrast contrast(const dungeon::Position& position, dungeon::Action better, dungeon::Action worse,
                  std::optional<bot::Task> proof = {});

struct Advice {
    dungeon::Action action;
    Contrast reason;
};

/// Returns the bot's choice for a hint, and a fact that sets it apart from one of the next best.
Advice advise(const dungeon::Position& position, const WorkControl& control = {});

} // namespace brough::coach
