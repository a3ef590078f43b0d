#include "brough/journal/games.hpp"

#include "brough/dungeon/limits.hpp"

#include <algorithm>

namespace brough::journal {

const GameRow& row(Mode mode) {
    constexpr std::array rows{&dungeon_row, &chase_row, &duel_row};
    return *rows[static_cast<std::size_t>(mode)];
}

int newest_rules(Mode mode, int tier) {
    return row(mode).newest_rules(tier);
}

int newest_rules(Mode mode) {
    return std::max(newest_rules(mode, 0), newest_rules(mode, dungeon::last_tier));
}

std::int64_t merit(Mode mode, const Standing& standing) {
    constexpr std::int64_t stages = 16;
    constexpr std::int64_t turns = 1'000'000'000;
    const std::int64_t won = standing.status == Status::won ? 1 : 0;
    const std::int64_t result = row(mode).has_opponent ? 1000 * won + standing.score - standing.conceded
                                                       : std::int64_t{2} * standing.score + won;
    const int depth = row(mode).has_depth ? standing.stage : 0;
    // A quick win is better than a slow one, and a late loss is better than an early one.
    return (result * stages + depth) * turns + (won == 1 ? -standing.turns : standing.turns);
}

} // namespace brough::journal
