// Divides a turn into beats, and times them. No rule is known here: it all follows from the turn's events.
#pragma once

#include "brough/dungeon/game.hpp"

#include <chrono>

namespace brough::view {

/// One cause and its effects.
struct Beat {
    enum class Kind : std::uint8_t {
        steps, ///< Moves that harm nobody.
        deed,  ///< A blow, a spell, a twist or the taking of gold.
        // The rest are the moments.
        new_level,
        guardian_arrives,
        guardian_rises,
        guardian_falls,
        player_falls,
    };

    Kind kind;
    dungeon::Actor cause;
    Point origin; ///< The tile that the cause acts from.
    dungeon::Position before;
    dungeon::Position after = before;
    dungeon::Events events{};

    /// Returns the tiles of the creatures that took part.
    TileSet touched() const;
};

/// Returns the beats of the last turn, in order.
std::vector<Beat> beats_of(const dungeon::Game& game);

/// One frame of a show.
struct Shot {
    std::size_t beat;
    int stage;                       ///< A deed winds up in stage 0, and lands in stage 1.
    std::chrono::milliseconds until; ///< This is counted from the start of the show.
};

inline constexpr std::chrono::milliseconds longest_show{1000};

/// Returns the frames that come before the finished board. A turn of only steps has none.
std::vector<Shot> shots_of(std::span<const Beat> beats);

/// False if the events are sure to give no shots. It is much quicker than finding the beats.
bool may_have_show(const dungeon::Events& events);

} // namespace brough::view
