#include "brough/mine/prospecting.hpp"

#include "brough/bot/dungeon/rivals.hpp"
#include "brough/dungeon/game.hpp"

#include <algorithm>

namespace brough::mine {
namespace {

using namespace dungeon;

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
    Rules rules = rules_for(1);
    const TwistTable& twists = rules.set->twists;
    Monster& chosen = position.monsters[random.below(position.monsters.size())];
    const int draw = random.below(10);
    if (draw < 4)
        rules.add(one_of(twists.about(chosen.kind) & twists.omens(), random));
    if (draw >= 3 && draw < 8)
        rules.add(one_of(twists.boons(), random));
    if (draw >= 7) {
        chosen = {.kind = chosen.kind, .at = chosen.at, .hp = 1_hp * (1 + random.below(3)), .guardian = true};
        position.guardian_phase = 2;
    }
    return puzzle::under_rules(position, rules);
}

} // namespace

std::vector<std::pair<int, Appraisal>> puzzles_in_run(Seed seed) {
    std::vector<std::pair<int, Appraisal>> found;
    Random random{seed};
    for (Game game{seed}; game.position().status == Status::playing;
         game.play(bot::move_of(bot::follower, game.position(), random))) {
        const Position& now = game.position();
        const TileSet near = TileSet::of(now.player.at).spread(TileSet::inner(), 3);
        if ((near & now.monster_tiles()).size() < 2)
            continue;
        for (const bot::Goal goal : {bot::Goal::survive, bot::Goal::escape, bot::Goal::clear}) {
            const Position plain = stripped(now, goal, random);
            const Position dealt = seed % 3 == 0 ? plain : in_the_gauntlet(plain, random);
            if (dealt.guardian() != nullptr && goal == bot::Goal::clear)
                continue; // The guardian's death would end the game before the board was clear.
            if (auto puzzle = puzzle_in(dealt, goal))
                found.emplace_back(now.level, std::move(*puzzle));
        }
    }
    // Long puzzles are the rarest, so they get the first claim to their level.
    std::ranges::stable_sort(found, std::greater{},
                             [](const auto& each) { return each.second.puzzle.task.turns; });
    return found;
}

} // namespace brough::mine
