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

} // namespace

dungeon::Action follow_the_marks(const dungeon::Position& position, Random& random) {
    return obey_the_marks(position, position.treasure(), random);
}

dungeon::Action rush_to_the_exit(const dungeon::Position& position, Random& random) {
    return obey_the_marks(position, {}, random);
}

} // namespace brough::bot
