// Measures how often each guardian, alone, is killed unhurt by a player with no boon and no spell.
// `guardians POSITIONS SEED` changes the positions for each guardian, and the first seed.
#include "bench/runs.hpp"
#include "bench/thinker.hpp"
#include "brough/bot/dungeon/rivals.hpp"
#include "brough/dungeon/turn.hpp"

#include <cstdio>

namespace {

using namespace brough;
using namespace brough::bench;
using namespace brough::dungeon;

constexpr int longest_fight = 150;
constexpr int longest_rhythm = 6;

/// Returns a seed's last map, with only a guardian on it and no spawn clock.
Position alone_with(MonsterKind kind, Seed seed) {
    const Game start{seed, rules_for(1)};
    Position position = start.position();
    Chance chance = start.chance();
    position.rules.guardian = kind;
    position.level = last_level;
    deal_level(position, chance);
    position.monsters.erase_if([](const Monster& monster) { return !monster.guardian; });
    position.offer.clear();
    position.player.spells.clear();
    position.player.hp = 1_hp; // The bot plays to win, so it avoids every blow only if any would kill it.
    position.gold = position.hoard = {};
    position.spawn_in = position.spawn_gap = 999;
    return position;
}

/// Attacks on every turn of the period on which it can. On other turns it takes the safest step, off the
/// marks if it can, and toward the guardian.
Action keep_rhythm(const Position& position, bool on_the_beat, Random& random) {
    const Seed ties = random.next();
    return std::ranges::min(bot::danger_marks(position), {},
                            [&](const bot::Mark& mark) {
                                const Point tile = tile_of(position, mark.action);
                                const bool attacks = target_of(position, mark.action) != nullptr;
                                return std::tuple{
                                    mark.danger, attacks != on_the_beat, position.marked.contains(tile),
                                    walk_length(tile, TileSet::of(position.way_out()), position.floor),
                                    hash_of(ties, tile)};
                            })
        .action;
}

template <typename Choose>
double unhurt_percent(MonsterKind kind, int positions, Seed first_seed, Choose choose) {
    std::atomic<int> unhurt = 0;
    in_parallel(positions, [&](int number) {
        const Seed seed = first_seed + static_cast<Seed>(number);
        Game game{alone_with(kind, seed), seed};
        for (Random random{seed}; game.position().status == Status::playing && !game.player_was_hurt() &&
                                  game.standing().turns < longest_fight;)
            game.play(choose(game, random));
        unhurt += game.position().status == Status::won && !game.player_was_hurt() ? 1 : 0;
    });
    return 100.0 * unhurt / positions;
}

} // namespace

int main(int argc, char** argv) {
    const std::span arguments{argv, static_cast<std::size_t>(argc)};
    const int positions = argument(arguments, 1, 200);
    const Seed seed = argument(arguments, 2, first_fresh_seed);
    std::printf("guardians: %d positions each from seed %s\nguardian  rusher  best rhythm  thinker    bot\n",
                positions, concat(seed).c_str());
    const Rules rules = rules_for(1);
    for (const MonsterKind kind : rules.set->kinds()) {
        const auto by = [&](const Strategy& strategy) {
            return unhurt_percent(kind, positions, seed, [&](const Game& game, Random& random) {
                return strategy(game.position(), random);
            });
        };
        double rhythm = 0;
        for (int period = 1; period <= longest_rhythm; ++period)
            for (int beat = 0; beat < period; ++beat)
                rhythm = std::max(
                    rhythm, unhurt_percent(kind, positions, seed, [&](const Game& game, Random& random) {
                        return keep_rhythm(game.position(), game.standing().turns % period == beat, random);
                    }));
        std::printf("%-8s %7.1f %12.1f %8.1f %6.1f\n", concat(rules.guardian_row(kind).name).c_str(),
                    by(in_style(bot::rusher)), rhythm, by(think_one_turn_ahead),
                    by(bot_with(bot::usual_nodes)));
        std::fflush(stdout);
    }
}
