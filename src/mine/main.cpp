// `make puzzles`: appraises the shipped puzzles again, mines more from played runs while the collection is
// short of some kind, and prints them all as the text of puzzle/shipped.inc. Nothing here depends on the time
// or the number of cores.

#include "brough/bot/dungeon/simple_players.hpp"
#include "brough/core/parallel.hpp"
#include "brough/core/text.hpp"
#include "brough/mine/collection.hpp"
#include "brough/puzzle/shipped.hpp"

#include <cstdio>

namespace {

using namespace brough;
using namespace brough::dungeon;
using mine::Appraisal;

constexpr int runs_at_a_time = 50;
/// Mining starts at this many seeds for each shipped puzzle, so that it does not repeat earlier runs.
constexpr Seed seeds_for_a_puzzle = 100;

/// Keeps only the nearest monsters, up to two spells and a little health, with no gold and no spawn clock.
Position stripped(const Position& full, bot::Goal goal, Random& random) {
    Position position = puzzle::out_of_time({});
    position.floor = full.floor;
    position.exit = full.exit;
    position.player = {.at = full.player.at,
                       .hp = std::min(full.player.hp, 1_hp * (1 + random.below(2))),
                       .facing = full.player.facing,
                       .spells = {}};
    for (const auto slot : full.player.spells)
        if (slot && position.player.spells.size() < 2 && random.below(2) > 0)
            position.player.spells.push_back(slot);
    position.monsters = full.monsters;
    const auto distance = [&](const Monster& monster) { return manhattan(monster.at, full.player.at); };
    for (const int most = goal == bot::Goal::clear ? 2 + random.below(3) : 5;
         position.monsters.size() > most;) {
        const Monster furthest = std::ranges::max(position.monsters, {}, distance);
        position.monsters.erase_if([&](const Monster& monster) { return monster == furthest; });
    }
    return position;
}

Twist one_of(TwistSet twists, Random& random) {
    for (int skipped = random.below(twists.size()); skipped > 0; --skipped)
        twists.erase(*twists.begin());
    return *twists.begin();
}

/// Gives a classic position a form, a boon or a guardian from the newest gauntlet, or now and then two of
/// them.
Position in_the_gauntlet(Position position, Random& random) {
    Rules rules = rules_for(1, newest_rules(1));
    const TwistTable& twists = rules.set->twists;
    Monster& chosen = position.monsters[random.below(position.monsters.size())];
    const int draw = random.below(10);
    if (draw < 4)
        rules.add(one_of(twists.about(chosen.kind) & twists.omens(), random));
    if (draw >= 3 && draw < 8)
        rules.add(one_of(twists.boons(), random));
    if (draw >= 7)
        chosen = {.kind = chosen.kind, .at = chosen.at, .hp = 1_hp * (2 + random.below(2)), .guardian = true};
    return puzzle::under_rules(position, rules);
}

/// Returns the puzzles found in one run of the follower, each with the level that it came from.
std::vector<std::pair<int, Appraisal>> puzzles_in_run(Seed seed) {
    std::vector<std::pair<int, Appraisal>> found;
    Random random{seed};
    for (Game game{seed}; game.position().status == Status::playing;
         game.play(bot::follow_the_marks(game.position(), random))) {
        const Position& now = game.position();
        const TileSet near = TileSet::of(now.player.at).spread(TileSet::inner(), 3);
        if ((near & now.monster_tiles()).size() < 2)
            continue;
        for (const bot::Goal goal : {bot::Goal::survive, bot::Goal::escape, bot::Goal::clear}) {
            const Position plain = stripped(now, goal, random);
            if (auto puzzle = mine::puzzle_in(seed % 3 == 0 ? in_the_gauntlet(plain, random) : plain, goal))
                found.emplace_back(now.level, std::move(*puzzle));
        }
    }
    // Long puzzles are the rarest, so they get the first claim to their level.
    std::ranges::stable_sort(found, std::greater{},
                             [](const auto& each) { return each.second.puzzle.task.turns; });
    return found;
}

/// A comma after every hundredth line keeps each string of the file short.
void print(const puzzle::Puzzle& puzzle, int id) {
    std::printf("\"%s\\n\"%s\n", encode(puzzle).c_str(), id % 100 == 0 ? "," : "");
    std::fflush(stdout);
}

} // namespace

int main() {
    std::puts(
        "// Written by make puzzles. A puzzle's id is its place here, so no line may move, and no position, "
        "task or rating may change.");
    std::vector<Appraisal> shipped(puzzle::catalogue().size());
    in_parallel(length(shipped), [&](int index) {
        shipped[static_cast<std::size_t>(index)] = mine::appraise(puzzle::shipped(index + 1));
    });
    mine::Collection collection;
    int id = 0;
    for (const Appraisal& each : shipped) {
        print(each.puzzle, ++id);
        if (!each.puzzle.retired)
            collection.add(each, 0);
    }
    for (Seed seed = seeds_for_a_puzzle * shipped.size(); !collection.shortfall().empty();) {
        std::fprintf(stderr, "%d puzzles; short of %s\n", id, collection.shortfall().c_str());
        std::vector<std::vector<std::pair<int, Appraisal>>> runs(runs_at_a_time);
        in_parallel(runs_at_a_time, [&](int run) {
            runs[static_cast<std::size_t>(run)] = puzzles_in_run(seed + static_cast<Seed>(run));
        });
        for (const auto& run : runs) {
            for (const auto& [level, found] : run) {
                const std::uint64_t origin = seed * 10 + static_cast<Seed>(level);
                if (collection.wants(found, origin) && mine::punishes_every_error(found.line)) {
                    collection.add(found, origin);
                    print(found.puzzle, ++id);
                }
            }
            ++seed;
        }
    }
}
