#pragma once

#include "brough/coach/tracker.hpp"
#include "brough/puzzle/attempt.hpp"

namespace brough::mine {

/// One turn of a puzzle's solution, against the most stubborn replies.
struct Step {
    dungeon::Position before;
    bot::Task task; ///< The task that remains before this turn.
    dungeon::Action action;
    dungeon::Game after;
    coach::Tracker<TileSet> origins; ///< The tile on which each monster of `before` began the puzzle.
    dungeon::Actions decoys;         ///< The wrong actions that are not plainly wrong.
    dungeon::Actions followed; ///< The actions that a player might choose who only obeys the danger marks.

    const dungeon::Monster* target() const { return target_of(before, action); }
    bool walks() const { return action.is_step() && target() == nullptr; }
    bool is_obvious() const { return std::ranges::count(followed, action) > 0; }
};
using MainLine = std::vector<Step>;

/// Plays out a puzzle's solution. The result is empty unless it takes all the turns, with one right action on
/// each.
MainLine main_line(const puzzle::Puzzle& puzzle, bot::Solver& solver);

/// Plays a wrong action in place of a step's own, and then the best remaining actions until the attempt is
/// over.
puzzle::Attempt refute(const Step& step, dungeon::Action wrong, bot::Solver& solver);

/// True if the solution can be found by the rule "cast if you can, else attack, else walk to the exit",
/// applied to the least dangerous actions with ties broken as luckily as possible.
bool yields_to_rule_of_thumb(const MainLine& line);

} // namespace brough::mine
