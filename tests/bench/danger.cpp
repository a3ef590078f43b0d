// Checks danger marks against sampled turns, on a million positions from play on every tier.

#include "brough/bot/dungeon/danger.hpp"

#include "brough/bot/dungeon/search.hpp"
#include "brough/dungeon/game.hpp"

#include <cstdio>

namespace {

using namespace brough;
using bot::Danger;

/// Plays the turn a few times and returns the worst result. It plays many more while the mark has not come
/// true.
Danger sampled(const dungeon::Position& position, bot::Mark mark, Random& random) {
    Danger worst = Danger::safe;
    for (int samples = 0; samples < 4 || (worst < mark.danger && samples < 3000); ++samples) {
        dungeon::Game game{position, random.next()};
        game.play(mark.action);
        worst = std::max(worst, game.position().status == Status::dead
                                    ? Danger::lethal
                                    : static_cast<Danger>(game.player_was_hurt()));
    }
    return worst;
}

} // namespace

int main() {
    Random random{1};
    int positions = 0;
    int too_hopeful = 0;
    int warnings = 0;
    int came_true = 0;
    for (Seed seed = 1; positions < 1'000'000; ++seed) {
        const auto tier = static_cast<int>(seed % 11);
        // A shallow bot plays, so that the runs reach deep levels. One move in twenty is random.
        for (dungeon::Game game{seed,
                                dungeon::rules_for(tier, 1 + random.below(dungeon::newest_rules(tier)))};
             game.position().status == Status::playing && game.standing().turns < 600; ++positions) {
            const bot::Marks marks = bot::danger_marks(game.position());
            for (const bot::Mark mark : marks) {
                const Danger worst = sampled(game.position(), mark, random);
                too_hopeful += worst > mark.danger ? 1 : 0;
                warnings += mark.danger != Danger::safe ? 1 : 0;
                came_true += mark.danger != Danger::safe && worst == mark.danger ? 1 : 0;
            }
            game.play(random.below(20) == 0 ? marks[random.below(marks.size())].action
                                            : bot::suggest(game.position(), 1));
        }
    }
    std::printf("danger: %d positions, %d marks too hopeful, %d of %d warnings came true (%.3f%%)\n",
                positions, too_hopeful, came_true, warnings, 100.0 * came_true / warnings);
    return too_hopeful == 0 ? 0 : 1;
}
