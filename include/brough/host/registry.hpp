#pragma once

#include "brough/store/lock.hpp"

#include <optional>

namespace brough::host {

/// What the operator allows.
struct Limits {
    int players = 200;
    int connections = 3; ///< For one key.
    int idle_seconds = 30 * 60;
    int runs = 10'000; ///< Stored for one player.
};

inline constexpr std::string_view guest_name = "guest";

/// Who the host's visitors are, and how many are here. A key is its ssh fingerprint.
class Registry {
public:
    explicit Registry(const store::Path& root)
        : keys_(root / "keys"), names_(root / "names"), seats_(root / "seats") {}

    std::optional<std::string> name_of(std::string_view key) const;
    /// Gives a key a name for good. Throws Error if the name is unfit or taken.
    void claim(std::string_view key, const std::string& name) const;
    /// Frees a name and its key. False if there was no such name. Throws Error if they are connected.
    bool release(const std::string& name) const;

    /// A visitor's place, which lasts as long as the locks do. Throws Error if there is none free.
    std::vector<std::unique_ptr<store::Lock>> take_seat(std::string_view key, const Limits& limits) const;

private:
    store::Path keys_;
    store::Path names_;
    store::Path seats_;
};

} // namespace brough::host
