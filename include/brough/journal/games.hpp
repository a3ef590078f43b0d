#pragma once

#include "brough/core/names.hpp"
#include "brough/core/playable.hpp"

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

const GameRow& row(Mode mode);
/// Returns the newest version of a game's rules. The classic dungeon and the gauntlet each have their own.
int newest_rules(Mode mode, int tier);
/// Returns the newest version that any tier of the game has.
int newest_rules(Mode mode);

/// Returns a result's sort key, in which higher is better. It orders the boards, and decides races.
std::int64_t merit(Mode mode, const Standing& standing);

} // namespace brough::journal
