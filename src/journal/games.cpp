#include "brough/journal/games.hpp"

#include "brough/journal/any_game.hpp"

namespace brough::journal {
namespace {

using namespace std::chrono_literals;

constexpr std::array game_rows{
    GameRow{.pace = 300ms,
            .stage = "level",
            .has_depth = true,
            .has_streaks = true,
            .has_daily = true,
            .has_review = true,
            .has_tiers = true},
    GameRow{.pace = 600ms, .has_streaks = true},
    GameRow{.pace = std::chrono::nanoseconds{1s} / duel::ticks_per_second,
            .stage = "round",
            .score = "score",
            .real_time = true,
            .has_opponent = true},
};

} // namespace

const GameRow& row(Mode mode) {
    return game_rows[static_cast<std::size_t>(mode)];
}

int newest_rules(Mode mode, int tier) {
    switch (mode) {
    case Mode::chase: return chase::newest_rules;
    case Mode::duel: return duel::newest_rules;
    case Mode::dungeon: break;
    }
    return dungeon::newest_rules(tier);
}

int newest_rules(Mode mode) {
    return std::max(newest_rules(mode, 0), newest_rules(mode, dungeon::last_tier));
}

} // namespace brough::journal
