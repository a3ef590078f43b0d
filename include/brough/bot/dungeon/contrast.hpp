// Says why one action is better than another, by a fact that holds for one of them and not for the other.
// The review, hints and puzzles all take their reasons from here.
#pragma once

#include "brough/dungeon/action.hpp"

#include <string>
#include <vector>

namespace brough::bot {

/// Each phrase is to follow "it" or "which".
struct Contrast {
    std::string gain; ///< True of the better action, and false of the worse.
    std::string cost; ///< True of the worse action, and false of the better. It may be empty.
    TileSet tiles{};  ///< Those that the phrases speak of.
    /// The names of the facts behind the two phrases. They are empty if none was found.
    std::string_view gain_fact{};
    std::string_view cost_fact{};
    std::vector<std::string>
        sequel{}; ///< The actions that follow the better one in half or more of its futures.
    /// How the two fared in their futures, in a sentence; empty if they fared much the same.
    std::string outcome{};
};

/// Facts about this turn are exact. Those about later turns come from a few futures in which the bot plays
/// on, and say "usually" unless all of the futures agree.
Contrast contrast(const dungeon::Position& position, dungeon::Action better, dungeon::Action worse);

/// The gain of an action over the best of the others, for a hint.
Contrast reason_for(const dungeon::Position& position, dungeon::Action action);

} // namespace brough::bot
