// Says why one action is better than another, by the most telling fact that holds for only one of them.
// The review, hints and puzzles all take their reasons from here.
#pragma once

#include "brough/bot/dungeon/solver.hpp"

#include <string>
#include <vector>

namespace brough::bot {

/// Each phrase is to follow "it" or "which".
struct Contrast {
    std::string gain;   ///< This is true of the better action, and false of the worse.
    std::string cost{}; ///< This is true of the worse action, and false of the better. It may be empty.
    TileSet tiles{};    ///< The tiles that the phrases speak of.
    std::string_view gain_fact{}; ///< The name of the fact behind the gain, or empty if none was found.
    bool cost_is_harm = false;    ///< The cost tells of a blow or a trap.
    /// The actions that follow the better one in half or more of its futures.
    std::vector<std::string> sequel{};
    /// A sentence on how the two actions fared in their futures. It is empty if they fared much the same.
    std::string outcome{};
};

/// `proof` is what the better action is proved to achieve, if anything.
Contrast contrast(const dungeon::Position& position, dungeon::Action better, dungeon::Action worse,
                  std::optional<Task> proof = {});

struct Advice {
    dungeon::Action action;
    Contrast reason;
};

/// The bot's choice for a hint, with its gain over the second best.
Advice advise(const dungeon::Position& position);

} // namespace brough::bot
