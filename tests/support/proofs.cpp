#include "support/proofs.hpp"

#include "brough/bot/dungeon/rivals.hpp"
#include "brough/bot/dungeon/search.hpp"
#include "brough/dungeon/game.hpp"

namespace brough::test {

using namespace dungeon;

bool holds_when_played(bot::Solver& solver, const Position& position, Action first, bot::Task task,
                       Seed luck) {
    Game game{position, luck};
    for (Action action = first;; task = task.rest()) {
        const Position before = game.position();
        game.play(action);
        if (const bot::Proof result = judge(task, before, game.position(), game.player_was_hurt());
            result != bot::Proof::unknown)
            return result == bot::Proof::proved;
        const Actions actions = legal_actions(game.position());
        const Action* next = std::ranges::find_if(actions, [&](Action each) {
            return solver.prove(game.position(), each, task.turns - 1) == bot::Proof::proved;
        });
        if (next == actions.end())
            return false;
        action = *next;
    }
}

std::vector<std::string> actions_of_run(Seed seed, int tier, int nodes) {
    std::vector<std::string> actions;
    Random ties{seed};
    for (Game game{seed, rules_for(tier)}; game.position().status == Status::playing;
         game.play(actions.back()))
        actions.push_back(notation(nodes == 0 ? bot::move_of(bot::follower, game.position(), ties)
                                              : bot::suggest(game.position(), nodes)));
    return actions;
}

} // namespace brough::test
