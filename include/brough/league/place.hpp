#pragma once

#include <cstdint>

namespace brough::league {

enum class Place : std::uint8_t {
    home, ///< The player's own machine, where every file is theirs to read.
    host, ///< A public host, where strangers share the leaderboards.
};

} // namespace brough::league
