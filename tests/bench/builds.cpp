// Measures what each boon is worth alone to the thinker, and how four builds compare in the hands of the bot.
// `builds RUNS SEED` changes the runs for each figure, and the first seed.
#include "bench/runs.hpp"
#include "bench/thinker.hpp"
#include "brough/dungeon/turn.hpp"

#include <cstdio>

namespace {

using namespace brough;
using namespace brough::bench;
using namespace brough::dungeon;

constexpr int thinkers_tier = 1;
constexpr int bots_tier = 8;

constexpr std::array<std::array<std::string_view, 2>, 4> builds{{
    {"stuns", "dread sting arc lunge"},
    {"pushes", "shove slam gust lunge"},
    {"walls", "pick rubble spear graze"},
    {"gold", "dazzle bounty magnet gilt"},
}};

/// The player is given the listed boons, one before each level, in place of every offer. Where an offer has
/// omens, they get the first that does not clash with the list.
bool wins_with(std::string_view boons, int tier, const Strategy& strategy, Seed seed) {
    const Game start{seed, rules_for(tier)};
    Position position = start.position();
    Chance chance = start.chance();
    const Ruleset& rules = *position.rules.set;
    std::vector<Twist> build;
    TwistSet barred;
    for (const std::string_view name : items_in(boons, ' '))
        barred = barred | rules.twists.clashing_with(build.emplace_back(rules.twist_named(name).value()));
    Random random{seed};
    for (int turn = 0; turn < most_turns && position.status == Status::playing; ++turn) {
        if (position.offer.empty()) {
            Turn{position, chance}.play(strategy(position, random));
            continue;
        }
        if (position.level <= length(build))
            position.rules.add(build[static_cast<std::size_t>(position.level) - 1]);
        const Twist* omen =
            std::ranges::find_if(position.prices, [&](Twist each) { return !barred.contains(each); });
        if (omen != position.prices.end())
            position.rules.add_omen(*omen, position.level);
        position.offer.clear();
        position.prices.clear();
    }
    return position.status == Status::won;
}

} // namespace

int main(int argc, char** argv) {
    const std::span arguments{argv, static_cast<std::size_t>(argc)};
    const int runs = argument(arguments, 1, 1000);
    const Seed seed = argument(arguments, 2, first_fresh_seed);
    const auto report = [&](std::string_view label, std::string_view boons, int tier,
                            const Strategy& strategy) {
        std::atomic<int> wins = 0;
        in_parallel(runs, [&](int number) {
            wins += wins_with(boons, tier, strategy, seed + static_cast<Seed>(number)) ? 1 : 0;
        });
        std::printf(" %s %.1f%%", concat(label).c_str(), 100.0 * wins / runs);
        std::fflush(stdout);
    };
    std::printf("builds: %d runs each from seed %s\nThe thinker's wins on tier %d, with one boon:", runs,
                concat(seed).c_str(), thinkers_tier);
    report("(none)", "", thinkers_tier, think_one_turn_ahead);
    const TwistTable& twists = rules_for(1).set->twists;
    for (const Twist boon : twists.boons())
        report(twists[boon].name, twists[boon].name, thinkers_tier, think_one_turn_ahead);
    std::printf("\nThe wins of the bot at 100 nodes on tier %d, with a build:", bots_tier);
    report("(none)", "", bots_tier, bot_with(100));
    for (const auto& [name, boons] : builds)
        report(name, boons, bots_tier, bot_with(100));
    std::puts("");
}
