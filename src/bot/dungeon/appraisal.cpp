#include "brough/bot/dungeon/appraisal.hpp"

#include <algorithm>

namespace brough::bot {
namespace {

using namespace dungeon;

/// Tuned by self-play on seeds from 1,000,000 up.
struct Weights {
    int death = 7000;
    int frailty = 3900; ///< Makes each hit point worth more than the next.
    int hit_point = 64;
    int gold = 440;
    int gold_in_view = 220;
    int spell = 220;
    int power = 130;
    int step = 7;
    int step_per_monster = 6;
    int step_per_spawn = 3; ///< Lingering costs more as the spawn clock speeds up.
    int monster = 100;
    int monster_hit_point = 48;
    int monster_reach = 42;
    int monster_near = 4;
    int bearable = 600; ///< Menace beyond this also counts squared, as a crowd is worse than its parts.
    int crowd = 2;      ///< In ten-thousandths of that square.
    int leaving = -700; ///< Stands for the monsters that the next level will bring.
};
constexpr Weights weight;

constexpr int unreachable = 30;

int health_worth(Health hp) {
    return weight.hit_point * hp.rounded_up() - 2 * weight.frailty / (hp.rounded_up() + 1);
}

int spells_held(const Hand& hand) {
    return static_cast<int>(std::ranges::count_if(hand, [](auto slot) { return slot.has_value(); }));
}

int menace(const Position& position) {
    int total = 0;
    for (const Monster& monster : position.monsters)
        total += weight.monster + weight.monster_hit_point * monster.hp.rounded_up() +
                 weight.monster_reach * (row(monster.kind).reach - 1) +
                 weight.monster_near * std::max(0, 4 - manhattan(monster.at, position.player.at));
    return total;
}

int steps_to_exit(const Position& position, Point from) {
    return walk_length(from, TileSet::of(position.exit), position.floor).value_or(unreachable);
}

/// The worth of the best walk that takes the nearest few gold and then the exit.
int best_walk(const Position& position) {
    const int step = weight.step + weight.step_per_monster * position.monsters.size() +
                     weight.step_per_spawn * std::max(first_spawn_gap - position.spawn_gap, 0);
    const TileSet open = position.floor - TileSet::of(position.exit);
    TileSet gold = position.gold;
    Point at = position.player.at;
    int best = -step * steps_to_exit(position, at);
    for (int so_far = 0; !gold.empty();) {
        const auto steps = walk_length(at, gold, open);
        if (!steps)
            break;
        at = (TileSet::of(at).spread(open, *steps) & gold).nth(0);
        gold.erase(at);
        so_far += weight.gold_in_view - step * *steps;
        best = std::max(best, so_far - step * steps_to_exit(position, at));
    }
    return best;
}

/// The logistic function of thousandths, from a table of its values at whole numbers.
int logistic(int thousandths) {
    constexpr std::array values{25, 67, 180, 474, 1192, 2689, 5000, 7311, 8808, 9526, 9820, 9933, 9975};
    const int from_left = std::clamp(thousandths + 6000, 0, 11'999);
    const auto* below = values.begin() + from_left / 1000;
    return below[0] + (below[1] - below[0]) * (from_left % 1000) / 1000;
}

/// The chance of leaving this level, times that of winning from there. Both are logistic
/// regressions on 4,000 runs of a fallible player: a shallow search that moves at random one turn in 25.
int survival(const Position& position, int threat, int steps) {
    const int toughness = position.player.hp.rounded_up() + 1;
    const int this_level = logistic(4011 - 4695 / toughness - 81 * threat / 100 +
                                    246 * spells_held(position.player.spells) - 184 * steps);
    const int the_rest =
        position.level == last_level ? certain : logistic(-53 - 1057 / toughness + 271 * position.level);
    return this_level * the_rest / certain;
}

} // namespace

int appraise_unseen(const Position& position, Aim aim) {
    constexpr int usual_menace = 196; // of one monster
    constexpr int usual_walk = 7;
    if (aim == Aim::survival)
        return survival(position, usual_menace * (position.level + 1), usual_walk);
    return weight.gold * position.score + health_worth(position.player.hp) +
           weight.spell * spells_held(position.player.spells) + weight.leaving;
}

int appraise(const Position& position, Aim aim) {
    const Player& player = position.player;
    const int banked = weight.gold * position.score;
    if (position.status == Status::dead)
        return aim == Aim::survival ? 0 : banked + health_worth(1_hp) - weight.death;
    if (position.status == Status::won)
        return aim == Aim::survival
                   ? certain
                   : banked + health_worth(max_health) + weight.spell * player.spells.size() + weight.leaving;
    if (aim == Aim::survival)
        return survival(position, menace(position), steps_to_exit(position, player.at));
    const int threat = menace(position);
    const int excess = std::clamp(threat - weight.bearable, 0, 10'000);
    return banked + best_walk(position) + health_worth(player.hp) +
           weight.spell * spells_held(player.spells) + (player.power ? weight.power : 0) - threat -
           weight.crowd * excess * excess / 10'000;
}

} // namespace brough::bot
