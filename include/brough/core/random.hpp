#pragma once

#include "brough/core/hash.hpp"
#include "brough/core/tile_set.hpp"

#include <cstdint>

namespace brough {

using Seed = std::uint64_t;

/// A random number generator (SplitMix64), which gives the same numbers on every platform.
class Random {
public:
    constexpr explicit Random(Seed seed = 0) : state_(seed) {}

    constexpr std::uint64_t next() { return scramble(state_ += golden_gamma); }

    /// Returns a number from 0 to `bound - 1`. Its bias is at most `bound` parts in 2^32.
    constexpr int below(int bound) {
        return static_cast<int>((next() >> 32U) * static_cast<std::uint64_t>(bound) >> 32U);
    }

    /// Returns a random tile of a set that is not empty. It uses rejection sampling, which is quickest for
    /// large sets.
    constexpr Point pick(TileSet tiles) {
        for (;;)
            if (const TileSet dart = tiles & TileSet::from_bits(std::uint64_t{1} << (next() >> 58U));
                !dart.empty())
                return *dart.begin();
    }

    /// Picks a tile and removes it from the set.
    constexpr Point take(TileSet& tiles) {
        const Point tile = pick(tiles);
        tiles.erase(tile);
        return tile;
    }

    /// Puts a range in a random order.
    template <typename Range>
    constexpr void shuffle(Range& range) {
        for (int left = static_cast<int>(range.size()); left > 1; --left)
            std::iter_swap(range.begin() + left - 1, range.begin() + below(left));
    }

    constexpr std::uint64_t state() const { return state_; }
    friend constexpr bool operator==(Random, Random) = default;

private:
    std::uint64_t state_;
};

} // namespace brough
