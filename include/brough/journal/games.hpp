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

/// What differs between the games, for all that they share.
struct GameRow {
    std::chrono::nanoseconds pace; ///< Of one action, when it plays by itself.
    std::string_view stage{};      ///< What `Standing::stage` counts, if anything.
    std::string_view score = "gold";
    bool real_time = false;
    bool has_opponent = false;
    bool has_depth = false; ///< A later stage is further on, so it breaks ties and says where a run ended.
    bool has_streaks = false;
    bool has_daily = false;
    bool has_review = false;
    bool has_tiers = false;
};

const GameRow& row(Mode mode);
/// The newest version of a game's rules. In the dungeon, the classic game and the gauntlet each have their
/// own.
int newest_rules(Mode mode, int tier);
/// The same, for whichever tier has the newest.
int newest_rules(Mode mode);

} // namespace brough::journal
