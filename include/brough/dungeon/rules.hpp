#pragma once

namespace brough::dungeon {

/// Raised by any change to any outcome of any seed. The older versions stay playable.
inline constexpr int newest_rules = 1;

/// Which rules a position is played under. Whatever plays or imagines a turn reads them there.
struct Rules {
    int version = newest_rules;

    friend bool operator==(const Rules&, const Rules&) = default;
};

} // namespace brough::dungeon
