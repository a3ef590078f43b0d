#pragma once

#include "brough/core/random.hpp"

#include <array>

namespace brough::dungeon {

/// Each kind of decision has a stream of its own, so that one never shifts another.
enum class Stream : std::uint8_t {
    hand,     ///< Which spells the classic dungeon deals.
    arrivals, ///< Anything about an arriving monster that cannot affect the turn in progress.
    landings, ///< Where the player teleports, and where a spawn appears, perhaps in another's way.
    monsters, ///< What monsters choose to do.
};

/// The hidden half of a game: all of its random state.
class Chance {
public:
    explicit Chance(Seed seed);

    Random& stream(Stream which) { return streams_[static_cast<std::size_t>(which)]; }

    /// The stream that lays out a level. It depends only on the seed, the level and how often that
    /// level has been dealt before, so everyone on one seed meets the same maps.
    Random next_layout(int level);

    /// A stream that depends only on the seed, a purpose and a level, however the run has been played.
    Random shared_luck(std::string_view purpose, int level) const {
        return Random{hash_of(seed_, purpose, level)};
    }

    std::uint64_t hash() const;
    friend bool operator==(const Chance&, const Chance&) = default;

private:
    Seed seed_;
    int level_ = 0;
    int deals_of_level_ = 0;
    std::array<Random, 4> streams_;
};

} // namespace brough::dungeon
