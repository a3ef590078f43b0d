#include "brough/bot/dungeon/shuffle.hpp"

#include "brough/bot/dungeon/danger.hpp"

#include <algorithm>

namespace brough::bot {

using namespace dungeon;

void Shuffle::note(const Position& before, Action action, const Position& after) {
    constexpr std::size_t tiles_remembered = 4;
    const bool has_walked =
        action.is_step() && after.level == before.level && after.player.at != before.player.at;
    steps_ = has_walked && would_go_on(before, action) ? steps_ + 1 : 0;
    trail_.push_back(before.player.at);
    if (!has_walked)
        trail_.clear();
    if (trail_.size() > tiles_remembered)
        trail_.erase(trail_.begin());
}

bool Shuffle::would_go_on(const Position& position, Action action) const {
    return action.is_step() && position.monster_at(tile_of(position, action)) == nullptr &&
           std::ranges::count(trail_, tile_of(position, action)) > 0;
}

} // namespace brough::bot
