#pragma once

#include <cstdint>

namespace brough::league {

enum class Place : std::uint8_t {
    home, ///< The player's own machine, where every file is theirs to read.
    host, ///< Where strangers share the boards.
};

} // namespace brough::league
