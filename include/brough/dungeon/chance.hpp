#pragma once

#include "brough/core/game_seed.hpp"

#include <array>

namespace brough::dungeon {

/// Each kind of random decision has its own stream of numbers, so an extra draw of one kind cannot change the
/// others.
enum class Stream : std::uint8_t {
    hand,     ///< This chooses the spells that the classic dungeon deals.
    arrivals, ///< This decides whatever about an arriving monster cannot affect the current turn.
    landings, ///< This chooses where the player teleports to, and where a new monster appears.
    monsters, ///< This chooses among a monster's possible moves.
};

/// All of a game's random state. It is kept apart from `Position`, so that the bot cannot see it.
class Chance {
public:
    explicit Chance(const GameSeed& seed) : seed_(seed) { restart_streams(); }

    Random& stream(Stream which) { return streams_[static_cast<std::size_t>(which)]; }

    /// Returns the generator that lays out a level. It depends only on the seed, the level and how often that
    /// level has been dealt before, so everyone on one seed meets the same maps.
    Random next_layout(int level);

    /// Returns a generator that depends only on the seed, a purpose and a level, and not on how the run was
    /// played.
    Random shared_luck(std::string_view purpose, int level) const {
        return Random{seed_.derive(purpose, level)};
    }

    std::uint64_t hash() const;
    friend bool operator==(const Chance&, const Chance&) = default;

private:
    template <typename... Occasion>
    void restart_streams(const Occasion&... occasion) {
        for (std::size_t index = 0; index < streams_.size(); ++index)
            streams_[index] = Random{seed_.derive(occasion..., index)};
    }

    GameSeed seed_;
    int level_ = 0;
    int deals_of_level_ = 0;
    std::array<Random, 4> streams_;
};

} // namespace brough::dungeon
