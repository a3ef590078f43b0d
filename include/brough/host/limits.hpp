#pragma once

#include <algorithm>
#include <chrono>

namespace brough::host {

/// A connection whose key has no name is closed this long after it arrives.
inline constexpr std::chrono::seconds time_to_give_a_name{60};

/// The limits that the operator has set, and those that follow from them.
struct Limits {
    int players = 200;
    int connections = 3; ///< The limit for one key.
    int idle_seconds = 30 * 60;
    int runs = 10'000;             ///< The most runs that are stored for one player.
    int runs_an_hour = 120;        ///< The limit for one player.
    int people_at_an_address = 60; ///< An address may make this many names an hour.

    int nameless_connections() const { return std::max(players / 5, 1); }
    int guests() const { return std::max(players / 2, 1); }
    int connections_from_an_address() const { return 2 * people_at_an_address; }
    /// Not everyone at an address starts runs as fast as one player may.
    int runs_an_hour_from_an_address() const { return runs_an_hour * std::max(people_at_an_address / 3, 1); }
};

} // namespace brough::host
