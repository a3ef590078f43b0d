// `make puzzles`: plays runs, and prints the puzzles that they hold as the text of puzzle/shipped.inc.
// Nothing here depends on the fitted bot, the time or the number of cores.

#include "brough/bot/dungeon/simple_players.hpp"
#include "brough/core/parallel.hpp"
#include "brough/core/text.hpp"
#include "brough/dungeon/game.hpp"
#include "brough/mine/appraisal.hpp"
#include "brough/mine/main_line.hpp"

#include <cstdio>
#include <map>
#include <set>

namespace {

using namespace brough;
using namespace brough::dungeon;
using puzzle::Puzzle;

constexpr int wanted = 1050;
constexpr int runs_at_a_time = 50;

/// The nearest monsters, two of the spells, two of the twists at most, little health, and no gold or clock.
Position stripped(const Position& full, bot::Goal goal, Random& random) {
    Position position = puzzle::out_of_time({});
    position.floor = full.floor;
    position.exit = full.exit;
    position.player = {.at = full.player.at,
                       .hp = std::min(full.player.hp, 1_hp * (1 + random.below(2))),
                       .facing = full.player.facing,
                       .spells = {}};
    for (const auto slot : full.player.spells)
        if (slot && position.player.spells.size() < 2 && random.below(3) > 0)
            position.player.spells.push_back(slot);
    Rules twisted{full.rules.set, full.rules.set->first_tier};
    for (const Twist twist : full.twists())
        if ((twisted.omens() | twisted.boons).size() < 2 && random.below(3) == 0)
            twisted.add(twist);
    if (!(twisted.omens() | twisted.boons).empty())
        position.rules = twisted;
    position.monsters = full.monsters;
    const auto distance = [&](const Monster& monster) { return manhattan(monster.at, full.player.at); };
    for (const int most = goal == bot::Goal::clear ? 2 + random.below(3) : 5;
         position.monsters.size() > most;) {
        const Monster furthest = std::ranges::max(position.monsters, {}, distance);
        position.monsters.erase_if([&](const Monster& monster) { return monster == furthest; });
    }
    return position;
}

/// In the order of play, with the level that each came from.
std::vector<std::pair<int, Puzzle>> puzzles_in_run(Seed seed) {
    std::vector<std::pair<int, Puzzle>> found;
    Random random{seed};
    for (Game game{seed, rules_for(seed % 3 == 0 ? 3 : 0, 1)}; game.position().status == Status::playing;
         game.play(bot::follow_the_marks(game.position(), random))) {
        const Position& now = game.position();
        const TileSet near = TileSet::of(now.player.at).spread(TileSet::inner(), 3);
        if (!now.offer.empty() || (near & now.monster_tiles()).size() < 2)
            continue;
        for (const bot::Goal goal : {bot::Goal::survive, bot::Goal::escape, bot::Goal::clear})
            if (const auto puzzle = mine::puzzle_in(stripped(now, goal, random), goal))
                found.emplace_back(now.level, *puzzle);
    }
    // The longest are the rarest, so they have the first claim to their level.
    std::ranges::stable_sort(found, std::greater{}, [](const auto& each) { return each.second.task.turns; });
    return found;
}

/// Keeps the collection varied: a puzzle is taken only while each kind that it belongs to has room.
class Collection {
public:
    void offer(const Puzzle& puzzle, std::uint64_t origin) {
        const Position& position = puzzle.position;
        std::vector<std::pair<std::string, int>> kinds{
            {concat(name(puzzle.task.goal), puzzle.task.turns), puzzle.task.turns == 2 ? 35 : 85},
            {concat(name(puzzle.task.goal)), 440},
            {concat(name(puzzle.motif)), 200},
            {concat(position.rules.set->mode), position.twists().empty() ? wanted : 220},
            {concat("band ", puzzle.rating / 200), puzzle.rating < 1000 ? 130 : 260},
            {concat("origin ", origin), 1},
            {concat("shape ", mine::shape_of(position)), 1}};
        for (const auto slot : position.player.spells)
            kinds.emplace_back(position.rules.row(slot.value()).name, 90);
        for (const Twist twist : position.twists())
            kinds.emplace_back(position.rules.row(twist).name, 22);
        if (full() ||
            std::ranges::any_of(kinds,
                                [&](const auto& kind) { return counts_[kind.first] >= kind.second; }) ||
            !mine::punishes_every_error(puzzle))
            return;
        for (const auto& [kind, room] : kinds)
            ++counts_[kind];
        std::printf("\"%s\\n\"\n", encode(puzzle).c_str());
        ++size_;
    }

    int size() const { return size_; }
    bool full() const { return size_ == wanted; }

private:
    std::map<std::string, int> counts_;
    int size_ = 0;
};

} // namespace

int main() {
    std::puts("// Written by make puzzles. A puzzle's id is its place here, so no line may move or change.");
    Collection collection;
    for (Seed first = 0; !collection.full(); first += runs_at_a_time) {
        std::vector<std::vector<std::pair<int, Puzzle>>> runs(runs_at_a_time);
        in_parallel(runs_at_a_time, [&](int run) {
            runs[static_cast<std::size_t>(run)] = puzzles_in_run(first + static_cast<Seed>(run));
        });
        for (Seed seed = first; const auto& run : runs) {
            for (const auto& [level, puzzle] : run)
                collection.offer(puzzle, seed * 10 + static_cast<Seed>(level));
            ++seed;
        }
        std::fprintf(stderr, "%d of %d puzzles, from %d runs\n", collection.size(), wanted,
                     static_cast<int>(first) + runs_at_a_time);
    }
}
