// Proves every shipped puzzle again, and times the answer to every move along its main line.

#include "support/puzzles.hpp"

#include "brough/puzzle/attempt.hpp"
#include "support/process.hpp"

#include <cstdio>

int main() {
    using namespace brough;
    int faulty = 0;
    double slowest = 0;
    for (int id = 1; id <= puzzle::shipped_count(); ++id) {
        const puzzle::Puzzle each = puzzle::shipped(id);
        if (const std::string fault = test::fault_in(each); !fault.empty()) {
            std::printf("puzzle %d: %s\n", id, fault.c_str());
            ++faulty;
        }
        bot::Solver guide{each.task.goal, bot::usual_solver_nodes};
        for (puzzle::Attempt line{each}; !line.over(); line.play(line.best_try(guide), guide)) {
            for (const dungeon::Action action : legal_actions(line.game().position())) {
                bot::Solver fresh{each.task.goal, puzzle::nodes_for_a_move};
                const auto start = std::chrono::steady_clock::now();
                puzzle::Attempt{{line.game().position(), line.task()}}.play(action, fresh);
                slowest = std::max(slowest, test::milliseconds_since(start));
            }
        }
    }
    std::printf("puzzles: %d of %d are sound; the slowest move took %.1f ms\n",
                puzzle::shipped_count() - faulty, puzzle::shipped_count(), slowest);
    return faulty == 0 ? 0 : 1;
}
