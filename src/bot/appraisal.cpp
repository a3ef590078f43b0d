#include "brough/bot/appraisal.hpp"

#include <algorithm>

namespace brough::bot {
namespace {

using namespace dungeon;

/// Tuned by self-play on seeds from 1,000,000 up.
struct Weights {
    int death = 2100;
    int frailty = 3900;
    int hit_point = 64;
    int gold = 440;
    int gold_in_view = 190;
    int spell = 96;
    int power = 130;
    int step = 7;
    int step_per_monster = 12;
    int monster = 36;
    int monster_hit_point = 22;
    int monster_reach = 42;
    int monster_near = 4;
    int monster_in_phase = 8;
    int room = 22;
    int leaving = -240;
};
constexpr Weights weight;

int health_worth(Health hp) {
    return weight.hit_point * hp.rounded_up() - 2 * weight.frailty / (hp.rounded_up() + 1);
}

int spells_held(const Hand& hand) {
    return static_cast<int>(std::ranges::count_if(hand, [](auto slot) { return slot.has_value(); }));
}

int menace(const Position& position) {
    int total = 0;
    for (const Monster& monster : position.monsters) {
        const int distance = manhattan(monster.at, position.player.at);
        total += weight.monster + weight.monster_hit_point * monster.hp.rounded_up() +
                 weight.monster_reach * (row(monster.kind).reach - 1) +
                 weight.monster_near * std::max(0, 4 - distance);
        // Nobody can wait, so at an even distance it is the monster that gets the first blow.
        if ((distance % 2 == 0) == monster.acts_next_turn())
            total += weight.monster_in_phase;
    }
    return total;
}

/// The worth of the best walk that takes the nearest few gold and then the exit.
int best_walk(const Position& position) {
    constexpr int unreachable = 30;
    const int step = weight.step + weight.step_per_monster * position.monsters.size() / 2;
    const TileSet exit = TileSet::of(position.exit);
    const TileSet open = position.floor - exit;
    TileSet gold = position.gold;
    Point at = position.player.at;
    const auto walk_out = [&] { return -step * walk_length(at, exit, position.floor).value_or(unreachable); };
    int best = walk_out();
    for (int so_far = 0; !gold.empty();) {
        const auto steps = walk_length(at, gold, open);
        if (!steps)
            break;
        at = (TileSet::of(at).spread(open, *steps) & gold).nth(0);
        gold.erase(at);
        so_far += weight.gold_in_view - step * *steps;
        best = std::max(best, so_far + walk_out());
    }
    return best;
}

} // namespace

Outlook appraise_unseen(const Position& position, int) {
    return {health_worth(position.player.hp) + weight.gold * position.score +
                weight.spell * spells_held(position.player.spells) + weight.leaving,
            0};
}

Outlook appraise(const Position& position) {
    const Player& player = position.player;
    const int banked = weight.gold * position.score;
    if (position.status == Status::dead)
        return {banked + health_worth(1_hp) - weight.death, 0};
    if (position.status == Status::won)
        return {banked + health_worth(max_health) + weight.spell * player.spells.size() + weight.leaving,
                certain};
    const int safety = health_worth(player.hp) + weight.spell * spells_held(player.spells) +
                       (player.power ? weight.power : 0) +
                       weight.room * (around(player.at) & position.free_tiles()).size() - menace(position);
    return {banked + safety + best_walk(position), 0};
}

} // namespace brough::bot
