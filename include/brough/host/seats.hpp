#pragma once

#include "brough/host/limits.hpp"
#include "brough/store/layout.hpp"

#include <string>
#include <vector>

namespace brough::host {

inline constexpr std::size_t longest_notice = 200;

/// Tracks who is connected, and enforces the limits on connections. A seat is a numbered lock file, and a
/// limit is the number of such files. A visitor locks one of the host's seats, and one for each other limit
/// that applies to them, such as that on connections from one address.
class Seats {
public:
    struct Occupant {
        pid_t process;
        std::string key; ///< It is empty for a guest.
    };

    explicit Seats(const store::Layout& layout)
        : seats_(layout.locks("seats")), shares_(layout.locks("shares")), notice_(layout.root / "notice") {}

    using Seat = std::vector<std::unique_ptr<store::Lock>>;

    // These take a seat, which lasts as long as its locks do. They throw Refusal if none is free.
    Seat take(std::string_view key, const std::string& address, const Limits& limits) const;
    std::unique_ptr<store::Lock> take_nameless(const Limits& limits) const;
    std::vector<Occupant> occupants() const;
    /// Ends the visits of some keys, or with none given, all visits because the host is stopping. It waits
    /// until they are over, and returns how many there were.
    int dismiss(const std::optional<std::vector<std::string>>& keys) const;
    /// Leaves a notice and wakes every visitor to read it. Returns how many there are.
    int announce(std::string_view text) const;
    const store::Path& notice() const { return notice_; }

private:
    store::Locks seats_;
    store::Locks shares_;
    store::Path notice_;
};

} // namespace brough::host
