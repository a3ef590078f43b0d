#pragma once

#include "brough/bot/dungeon/coach.hpp"

#include <vector>

namespace brough::bot {

/// One way in which the next few turns may go, if the bot plays on after a given action. Turns count from 1,
/// which is that action's, and 0 means never. Monsters are known by the tiles that they stood on at the
/// start.
struct Future {
    struct Meeting {
        int turn = 0;
        TileSet monsters;
    };

    Meeting attack; ///< The player's first.
    Meeting kill;   ///< The first.
    Meeting wound;  ///< The first blow that the player takes.
    Meeting trap;   ///< The first.
    std::string trap_phrase;
    int exit_turn = 0;
    int gold_turn = 0;
    int cast_turn = 0;      ///< Of the first spell after the given action.
    std::string_view spell; ///< Which it is.
    TileSet safe_steps;     ///< After the given action's turn.
    int most_near = 0;      ///< The most monsters that are ever awake within two steps of the player.
    std::vector<std::string> sequel; ///< The first few actions after the given one, in words.
    bool dies = false;
    int health_lost = 0; ///< In half points.
};

/// The same position always draws the same luck, so the futures of two actions can be compared in pairs.
std::vector<Future> futures_after(const dungeon::Position& position, dungeon::Action action);

} // namespace brough::bot
