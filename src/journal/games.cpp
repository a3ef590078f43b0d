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

} // namespace brough::journal
