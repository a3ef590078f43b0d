#pragma once

#include <string>
#include <string_view>

namespace brough::league {

/// Someone who keeps their runs in a data folder. The id is theirs for life, and the name can change.
struct Player {
    std::string id{}; ///< A host's guest has none.
    std::string name{};

    friend bool operator==(const Player&, const Player&) = default;
};

/// What a player who has been removed is called in other people's runs and races.
inline constexpr std::string_view removed_name = "someone";

} // namespace brough::league
