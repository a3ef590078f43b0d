#include "brough/cli/commands.hpp"
#include "brough/cli/reports.hpp"
#include "brough/core/text.hpp"
#include "brough/dungeon/game.hpp"

#include <algorithm>

namespace brough::cli {
namespace {

/// Plays random legal actions, with events, through as many runs as it takes. It returns a hash of their
/// ends.
std::uint64_t play_at_random(GameSeed seed, const dungeon::Rules& rules, int turns) {
    Random choices{seed.number};
    Hash signature;
    for (; turns > 0; ++seed.number) {
        dungeon::Game game{seed, rules};
        for (; turns > 0 && game.position().status == Status::playing; --turns) {
            const dungeon::Actions actions = legal_actions(game.position());
            game.play(actions[choices.below(actions.size())]);
        }
        signature.add(game.hash());
    }
    return signature.value();
}

} // namespace

int bench(const Call& call) {
    const int turns = call.options.bench.turns;
    const journal::Header course = header_for(call.options.bench);
    const dungeon::Rules rules = dungeon::rules_for(course.tier, course.rules);
    const auto began = std::chrono::steady_clock::now();
    const std::string signature = hex(play_at_random(call.options.seed.value_or(1), rules, turns), 16);
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - began;
    const auto rate = static_cast<long long>(turns / std::max(taken.count(), 1e-9));
    print(call.options.json
              ? bench_json(rules, turns, rate, signature)
              : concat("turns=", turns, " turns_per_second=", rate, " signature=", signature, '\n'));
    return 0;
}

} // namespace brough::cli
