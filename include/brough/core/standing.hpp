#pragma once

#include "brough/core/names.hpp"

#include <array>
#include <cstdint>
#include <string>

namespace brough {

/// The rules never reach `abandoned`: only a journal can say that a run was given up.
enum class Status : std::uint8_t { playing, won, dead, abandoned };

constexpr auto names_of(Status /*tag*/) {
    return std::array{"playing", "won", "dead", "abandoned"};
}

/// How a run stands, in terms that all three games share.
struct Standing {
    Status status = Status::playing;
    int turns = 0;
    int score = 0;
    int stage = 1;       ///< The dungeon's level or the duel's round.
    std::string cause{}; ///< What killed the player.
    int conceded = 0;    ///< The opponent's score.

    friend bool operator==(const Standing&, const Standing&) = default;
};

} // namespace brough
