#pragma once

#include "brough/store/lock.hpp"

#include <string>
#include <vector>

namespace brough::host {

inline constexpr std::size_t longest_notice = 200;

/// The limits that the operator has set.
struct Limits {
    int players = 200;
    int connections = 3; ///< The limit for one key.
    int idle_seconds = 30 * 60;
    int runs = 10'000; ///< The most runs that are stored for one player.
};

/// Tracks who is connected. Each visitor holds two lock files: one of their key's, and one of the host's.
class Seats {
public:
    struct Occupant {
        pid_t process;
        std::string key; ///< It is empty for a guest.
    };

    explicit Seats(const store::Path& root) : folder_(root / "seats"), notice_(root / "notice") {}

    /// Takes a seat for a visitor, which lasts as long as the locks do. Throws Error if none is free.
    std::vector<std::unique_ptr<store::Lock>> take(std::string_view key, const Limits& limits) const;
    std::vector<Occupant> occupants() const;
    /// Ends the visits of some keys, or with none given, all visits because the host is stopping. It waits
    /// until they are over, and returns how many there were.
    int dismiss(const std::optional<std::vector<std::string>>& keys) const;
    /// Leaves a notice and wakes every visitor to read it. Returns how many there are.
    int announce(std::string_view text) const;
    const store::Path& notice() const { return notice_; }

private:
    store::Path folder_;
    store::Path notice_;
};

} // namespace brough::host
