#pragma once

#include "brough/bot/dungeon/danger.hpp"
#include "brough/dungeon/game.hpp"

namespace brough::bench {

/// Returns the thinker's score for a position, in tenths of a point. `level` is the level before the turn.
inline int thinkers_score(const dungeon::Position& position, int level) {
    if (position.status == Status::dead)
        return -10'000;
    if (position.status == Status::won || position.level > level)
        return 5'000;
    const dungeon::Player& player = position.player;
    int score = 50 * player.hp.halves + 60 * player.spells_held() + 20 * position.score -
                120 * position.spent.size() -
                35 * walk_length(player.at, TileSet::of(position.way_out()), position.floor).value_or(30);
    int beside = 0;
    for (const dungeon::Monster& monster : position.monsters) {
        const int away = monster.acts_next_turn() ? manhattan(monster.at, player.at) : 0;
        score -= 60 + 15 * monster.hp.halves / 2 + (away == 2 ? 12 : 0) +
                 (monster.guardian ? 500 + 30 * monster.hp.halves : 0);
        if (monster.guardian && position.ends_with_guardian() && position.guardian_phase == 1)
            score -=
                75 * position.numbers().guardian_health.halves / 2; // The second phase is still to be fought.
        beside += away == 1 ? 1 : 0;
    }
    const bool cornered = std::ranges::none_of(legal_actions(position), [&](dungeon::Action action) {
        return action.is_step() && bot::danger_of(position, action) == bot::Danger::safe;
    });
    return score - 60 * std::max(beside - 1, 0) - (cornered ? 60 : 0);
}

/// The thinker stands in for a careful person. It tries each action twice, one turn deep, and scores the
/// result by hit points, spells, gold, the walk to the exit and the monsters nearby.
inline dungeon::Action think_one_turn_ahead(const dungeon::Position& position, Random& random) {
    if (!position.offer.empty())
        return dungeon::Action::cast(0);
    constexpr std::array penalty_for_mark{0, 140, 4'000};
    std::optional<std::pair<int, dungeon::Action>> best;
    for (const auto& [action, danger, risks_ward] : bot::danger_marks(position)) {
        int score = random.below(7) - penalty_for_mark[static_cast<std::size_t>(danger)];
        for (int future = 0; future < 2; ++future) {
            dungeon::Game game{position, random.next()};
            game.play(action);
            score += thinkers_score(game.position(), position.level);
        }
        if (!best || score > best->first)
            best = {score, action};
    }
    return best.value().second;
}

} // namespace brough::bench
