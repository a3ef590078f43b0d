#pragma once

#include "brough/bot/dungeon/solver.hpp"

#include <string>

namespace brough::puzzle {

/// What a solution turns on.
enum class Motif : std::uint8_t {
    waiting,
    aiming,
    two_spells,
    sacrifice,
    timing,
    spell,
    twist,
    corridor,
    order,
    parity,
    detour,
    distance
};

constexpr auto names_of(Motif /*tag*/) {
    return std::array{"a spell used to wait",
                      "turning to aim",
                      "two spells together",
                      "taking a blow",
                      "a spell held back",
                      "the right spell",
                      "a changed rule",
                      "a corridor",
                      "the order of blows",
                      "parity",
                      "a detour",
                      "keeping your distance"};
}

/// A position in which a task can be forced.
struct Puzzle {
    dungeon::Position position;
    bot::Task task;
    int rating = 0;
    Motif motif{};
};

/// The position with no spawn clock, and with an exit that ends the game.
dungeon::Position out_of_time(dungeon::Position position);

/// A puzzle without gold, as one short line.
std::string encode(const Puzzle& puzzle);
Puzzle decode(std::string_view line);

// The puzzles that come with the game. Their ids count from 1, and never change.
int shipped_count();
/// Throws Error if there is no such puzzle.
Puzzle shipped(int id);
/// By id, the first at 0.
std::vector<int> shipped_ratings();
/// The id of a day's puzzle, which is the same everywhere.
int daily_id(std::string_view day);

} // namespace brough::puzzle
