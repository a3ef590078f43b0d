// Prints the hash of 100 played seeds of each game. Every compiler, optimisation level and kind of
// char must print tests/portability/hashes.txt.

#include "brough/chase/game.hpp"
#include "brough/duel/game.hpp"
#include "brough/dungeon/game.hpp"

#include <cstdio>

namespace {

using namespace brough;

std::string dungeon_action(Random& random) {
    return concat(std::string_view{"nesw123"}[static_cast<std::size_t>(random.below(7))]);
}

std::string chase_action(Random& random) {
    chase::Stride stride;
    for (int steps = random.below(4); steps > 0; --steps)
        stride.push_back(static_cast<Direction>(random.below(4)));
    return chase::notation(stride);
}

std::string duel_action(Random& random) {
    constexpr std::array actions{"5x3", ".", ".", ".", "f.b", "b.f", "r.l", "r.", ".l", "x.", ".x"};
    return actions[static_cast<std::size_t>(random.below(length(actions)))];
}

template <typename Start>
void print(const char* name, Start start, std::string (*action)(Random&)) {
    Hash all;
    for (Seed seed = 1; seed <= 100; ++seed) {
        auto game = start(seed);
        Random random{seed}; // NOLINT(misc-const-correctness): `action` draws from it
        for (int tries = 0; tries < 2000; ++tries)
            if (game.play(action(random)))
                all.add(game.hash());
    }
    std::printf("%s %s\n", name, hex(all.value(), 16).c_str());
}

} // namespace

int main() {
    print(
        "dungeon", [](Seed seed) { return dungeon::Game{seed}; }, dungeon_action);
    for (int version = 1; const char* name : {"gauntlet", "gauntlet2", "gauntlet3"}) {
        print(
            name,
            [version](Seed seed) {
                return dungeon::Game{seed, dungeon::rules_for(1 + static_cast<int>(seed % 10), version)};
            },
            dungeon_action);
        ++version;
    }
    print(
        "chase", [](Seed seed) { return chase::Game{seed}; }, chase_action);
    print(
        "duel",
        [](Seed seed) {
            return duel::Game{seed, {1}};
        },
        duel_action);
    print(
        "duel2",
        [](Seed seed) {
            return duel::Game{seed, {2}};
        },
        duel_action);
}
