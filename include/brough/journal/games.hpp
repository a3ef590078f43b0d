#pragma once

#include "brough/core/names.hpp"

#include <array>
#include <chrono>
#include <cstdint>
#include <string_view>

namespace brough::journal {

enum class Mode : std::uint8_t { dungeon, chase, duel };
constexpr auto names_of(Mode /*tag*/) {
    return std::array{"dungeon", "chase", "duel"};
}
inline constexpr std::array modes{Mode::dungeon, Mode::chase, Mode::duel};

/// The properties in which the three games differ. Shared code reads these, and does not test the mode.
struct GameRow {
    std::chrono::nanoseconds pace; ///< The time that one action takes in a replay.
    std::string_view stage{};      ///< The noun for what `Standing::stage` counts, if it counts anything.
    std::string_view score = "gold";
    bool real_time = false;
    bool has_opponent = false;
    bool has_depth = false; ///< A later stage is progress, so it breaks ties and is named in a run's result.
    bool has_streaks = false;
    bool has_daily = false;
    bool has_review = false;
    bool has_tiers = false;
};

const GameRow& row(Mode mode);
/// Returns the newest version of a game's rules. The classic dungeon and the gauntlet each have their own.
int newest_rules(Mode mode, int tier);
/// Returns the newest version that any tier of the game has.
int newest_rules(Mode mode);

} // namespace brough::journal
