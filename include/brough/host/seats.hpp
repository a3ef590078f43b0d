#pragma once

#include "brough/store/lock.hpp"

#include <string>
#include <vector>

namespace brough::host {

inline constexpr std::size_t longest_notice = 200;

/// What the operator allows.
struct Limits {
    int players = 200;
    int connections = 3; ///< For one key.
    int idle_seconds = 30 * 60;
    int runs = 10'000; ///< Stored for one player.
};

/// Who is connected. Each visitor holds a lock for their key and one of a limited number.
class Seats {
public:
    struct Sitter {
        pid_t process;
        std::string key; ///< Empty for a guest.
    };

    explicit Seats(const store::Path& root) : folder_(root / "seats"), notice_(root / "notice") {}

    /// A visitor's place, which lasts as long as the locks do. Throws Error if there is none free.
    std::vector<std::unique_ptr<store::Lock>> take(std::string_view key, const Limits& limits) const;
    std::vector<Sitter> sitters() const;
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
