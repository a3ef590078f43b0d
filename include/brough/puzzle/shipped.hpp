// The puzzles that come with the game. Their ids count from 1, and never change.
#pragma once

#include "brough/puzzle/puzzle.hpp"

#include <span>

namespace brough::puzzle {

/// The part of a puzzle that is needed to choose one.
struct Listing {
    int id;
    int rating;
    bool gauntlet;
    Theme theme;
    bool retired;
};

/// Lists every shipped puzzle, in the order of their ids.
std::span<const Listing> catalogue();

/// Returns nothing if there is no such puzzle. It does not wait for the catalogue to be made.
std::optional<int> rating_of(int id);

/// Throws Error if there is no such puzzle.
Puzzle shipped(int id);

/// Returns the id of a day's puzzle, which is the same on every machine. No puzzle comes twice in a year.
int daily_id(std::string_view day);

} // namespace brough::puzzle
