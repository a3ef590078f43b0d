#include "brough/bot/dungeon/simple_players.hpp"

#include "brough/bot/dungeon/danger.hpp"
#include "brough/dungeon/game.hpp"

#include <tuple>

namespace brough::bot {
namespace {

dungeon::Action obey_the_marks(const dungeon::Position& position, TileSet goals, Random& random) {
    if (!position.offer.empty())
        return dungeon::Action::cast(0);
    TileSet open = position.floor - TileSet::of(position.exit);
    if (!walk_length(position.player.at, goals, open)) {
        goals = TileSet::of(position.way_out());
        open = position.floor;
    }
    const auto detour = [&](dungeon::Action action) {
        constexpr int nowhere = 60;
        if (!action.is_step())
            return nowhere + 1;
        const Point tile = tile_of(position, action);
        if (position.monster_at(tile) != nullptr)
            return -1;
        return open.contains(tile) ? walk_length(tile, goals, open).value_or(nowhere) : nowhere;
    };
    const Marks marks = danger_marks(position);
    const Seed ties = random.next();
    return std::ranges::min(marks, {},
                            [&](const Mark& mark) {
                                return std::tuple{mark.danger, detour(mark.action),
                                                  hash_of(ties, std::string_view{notation(mark.action)})};
                            })
        .action;
}

/// Returns the thinker's score for a position, in tenths of a point. `level` is the level before the turn.
int thinkers_score(const dungeon::Position& position, int level) {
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
        beside += away == 1 ? 1 : 0;
    }
    const bool cornered = std::ranges::none_of(legal_actions(position), [&](dungeon::Action action) {
        return action.is_step() && danger_of(position, action) == Danger::safe;
    });
    return score - 60 * std::max(beside - 1, 0) - (cornered ? 60 : 0);
}

} // namespace

dungeon::Action follow_the_marks(const dungeon::Position& position, Random& random) {
    return obey_the_marks(position, position.treasure(), random);
}

dungeon::Action rush_to_the_exit(const dungeon::Position& position, Random& random) {
    return obey_the_marks(position, {}, random);
}

dungeon::Action think_one_turn_ahead(const dungeon::Position& position, Random& random) {
    if (!position.offer.empty())
        return dungeon::Action::cast(0);
    constexpr std::array penalty_for_mark{0, 140, 4'000};
    std::optional<std::pair<int, dungeon::Action>> best;
    for (const auto& [action, danger, risks_ward] : danger_marks(position)) {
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

} // namespace brough::bot
