#include "brough/journal/games.hpp"

#include "brough/journal/any_game.hpp"

namespace brough::journal {
namespace {

using namespace std::chrono_literals;

constexpr std::array game_rows{
    GameRow{.newest_rules = dungeon::newest_rules,
            .pace = 300ms,
            .stage = "level",
            .has_depth = true,
            .has_streaks = true,
            .has_daily = true,
            .has_review = true,
            .has_tiers = true},
    GameRow{.newest_rules = chase::newest_rules, .pace = 600ms, .has_streaks = true, .win_doubles = true},
    GameRow{.newest_rules = duel::newest_rules,
            .pace = std::chrono::nanoseconds{1s} / duel::ticks_per_second,
            .stage = "round",
            .score = "score",
            .real_time = true,
            .has_opponent = true},
};

} // namespace

const GameRow& row(Mode mode) {
    return game_rows[static_cast<std::size_t>(mode)];
}

int newest_rules_of_any() {
    return std::ranges::max(game_rows, {}, &GameRow::newest_rules).newest_rules;
}

} // namespace brough::journal
