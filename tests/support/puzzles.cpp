#include "support/puzzles.hpp"

#include "brough/core/text.hpp"
#include "brough/puzzle/attempt.hpp"
#include "support/plays.hpp"
#include "support/proofs.hpp"

namespace brough::test {

using namespace dungeon;

std::string fault_in(const puzzle::Puzzle& puzzle) {
    if (const auto fault = find_fault(puzzle.position))
        return *fault;
    bot::Solver solver{puzzle.task.goal, bot::usual_solver_nodes / 10};
    if (!puzzle.retired && puzzle.task.goal == bot::Goal::survive &&
        solver.prove(puzzle.position, puzzle.task.turns + 3) != bot::Proof::proved)
        return "the survivor is not out of danger";
    puzzle::Attempt attempt{puzzle};
    for (Random random; !attempt.over();) {
        const Position position = attempt.game().position();
        const auto solutions = solver.solutions(position, attempt.task().turns);
        if (!solutions || solutions->size() != 1)
            return concat("no single solution with ", attempt.task().turns, " turns left");
        const Action right = (*solutions)[0];
        for (int tries = 0; tries < 5; ++tries)
            if (!holds_when_played(solver, position, right, attempt.task(), random.next()))
                return "it fails under real chance";
        for (const Action action : legal_actions(position)) {
            puzzle::Attempt other = attempt;
            for (other.play(action, solver); !other.over();)
                other.play(other.best_try(solver), solver);
            const Position& end = other.game().position();
            const bool looks_solved =
                puzzle.task.goal == bot::Goal::survive
                    ? end.status != Status::dead
                    : puzzle.task.goal == bot::Goal::escape && end.status == Status::won;
            if (action != right && (other.solved() || looks_solved))
                return concat("the wrong move ", notation(action), " is not shown to fail");
        }
        attempt.play(right, solver);
    }
    return attempt.solved() && attempt.task().turns == 0 ? "" : "its main line does not take all the turns";
}

std::string solution_keys(const puzzle::Puzzle& puzzle) {
    bot::Solver solver{puzzle.task.goal, bot::usual_solver_nodes / 10};
    std::string keys;
    for (puzzle::Attempt attempt{puzzle}; !attempt.over();) {
        const Action action = attempt.best_try(solver);
        keys += keys_for(notation(action));
        attempt.play(action, solver);
    }
    return keys;
}

} // namespace brough::test
