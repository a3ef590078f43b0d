#pragma once

#include "brough/coach/last_chance.hpp"
#include "brough/coach/remarks.hpp"

#include <vector>

namespace brough::coach {

/// One sample of the next few turns, in which the bot plays on after a given action. That action is turn 1,
/// and turn 0 means never. Monsters are identified by the tiles that they stood on at the start.
struct Future {
    struct Meeting {
        int turn = 0;
        TileSet monsters;
    };

    Meeting attack;              ///< The player's first attack.
    Meeting kill;                ///< The first death of a monster.
    std::optional<Move> killing; ///< The turn on which that happened.
    Meeting wound;               ///< The first blow that the player takes.
    Meeting trap;                ///< The first time that the player has no safe step.
    std::string trap_phrase;
    int exit_turn = 0;
    int gold_turn = 0;
    int cast_turn = 0;               ///< The turn of the first spell after the given action.
    std::vector<std::string> spells; ///< The names of that spell and of those after it.
    Point second_start;              ///< The tile on which the player starts turn 2.
    TileSet safe_steps;              ///< The safe steps that the player has on turn 2.
    int most_near = 0;
};

/// Samples some futures. The luck depends only on the position, so two actions' futures can be compared in
/// pairs.
std::vector<Future> futures_after(const dungeon::Position& position, dungeon::Action action);

} // namespace brough::coach
