#pragma once

#include "brough/bot/dungeon/solver.hpp"
#include "brough/puzzle/theme.hpp"

#include <string>

namespace brough::puzzle {

/// What is worked out from a puzzle's solution, to be told to the player.
struct Notes {
    Theme theme = Theme::none;
    int move = 0;       ///< The move that matters most, counted from 1.
    Point tile{};       ///< The tile on which that move acts.
    std::string deed{}; ///< What is done there: "step", "strike", or the name of the spell that is cast.
    std::string idea{}; ///< This sentence tells the player why the solution works.

    friend bool operator==(const Notes&, const Notes&) = default;
};

/// A position in which a task can be forced.
struct Puzzle {
    dungeon::Position position;
    bot::Task task;
    int rating = 0;
    bool retired = false; ///< It still opens by its id, but is never dealt.
    Notes notes{};
};

/// Returns the position with its spawn clock stopped, and with an exit that ends the game.
dungeon::Position out_of_time(dungeon::Position position);

/// Returns the position under other rules, with the guardian and the limit on gold that those rules need.
dungeon::Position under_rules(dungeon::Position position, const dungeon::Rules& rules);

/// Writes a puzzle as one line. It must have no gold, spikes or marked tiles.
std::string encode(const Puzzle& puzzle);
Puzzle decode(std::string_view line);
/// Decodes only the rating, which is far quicker.
int rating_in(std::string_view line);

} // namespace brough::puzzle
