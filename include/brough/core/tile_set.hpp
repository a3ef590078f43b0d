#pragma once

#include "brough/core/geometry.hpp"

#include <bit>
#include <cstdint>

namespace brough {

/// The board of the dungeon and the chase, outer ring included.
inline constexpr Size board_size{9, 9};

/// A set of the board's 49 inner tiles, one bit each.
///
/// Tile (x, y) is bit (8y + x) mod 64. Column 8 thus shares its bits with column 0, and row 8 with row 0.
/// Those tiles are the outer wall, and their bits are never set. So a step in any direction is one shift and
/// a mask, with no bounds check.
class TileSet {
public:
    /// Visits tiles in reading order.
    class Iterator {
    public:
        constexpr explicit Iterator(std::uint64_t rest) : rest_(rest) {}
        constexpr Point operator*() const {
            const int index = std::countr_zero(rest_);
            return {index & 7, index >> 3};
        }
        constexpr Iterator& operator++() {
            rest_ &= rest_ - 1;
            return *this;
        }
        friend constexpr bool operator==(Iterator, Iterator) = default;

    private:
        std::uint64_t rest_;
    };

    constexpr TileSet() = default;
    static constexpr TileSet inner() { return TileSet{inner_bits}; }
    static constexpr TileSet from_bits(std::uint64_t bits) { return TileSet{bits & inner_bits}; }
    /// Returns the set that holds one tile. The set is empty if the tile is in the outer ring.
    static constexpr TileSet of(Point tile) { return TileSet{bit(tile) & inner_bits}; }

    constexpr bool contains(Point tile) const { return (bits_ & bit(tile)) != 0; }
    constexpr bool empty() const { return bits_ == 0; }
    constexpr bool single() const { return !empty() && (bits_ & (bits_ - 1)) == 0; }
    /// Nearly every set that the rules count has at most four tiles. For those, this loop is faster than
    /// `std::popcount`, which becomes a library call on baseline x86-64.
    constexpr int size() const {
        int count = 0;
        for (Iterator tile = begin(); tile != end(); ++tile)
            ++count;
        return count;
    }
    constexpr std::uint64_t bits() const { return bits_; }
    constexpr Iterator begin() const { return Iterator{bits_}; }
    static constexpr Iterator end() { return Iterator{0}; }

    constexpr Point nth(int index) const {
        Iterator tile = begin();
        for (; index > 0; --index)
            ++tile;
        return *tile;
    }

    constexpr void insert(Point tile) { *this |= of(tile); }
    constexpr void erase(Point tile) { bits_ &= ~bit(tile); }

    /// Returns every inner tile that is one step from a tile of this set.
    constexpr TileSet neighbours() const {
        return TileSet{(bits_ << 1U | bits_ >> 1U | bits_ << 8U | bits_ >> 8U) & inner_bits};
    }

    /// Flood fills from this set over `passable`, for at most `steps` steps. The result includes this set.
    constexpr TileSet spread(TileSet passable, int steps = 49) const {
        TileSet reached = *this;
        for (TileSet before; reached != before && steps > 0; --steps) {
            before = reached;
            reached |= reached.neighbours() & passable;
        }
        return reached;
    }

    friend constexpr bool operator==(TileSet, TileSet) = default;
    friend constexpr TileSet operator&(TileSet a, TileSet b) { return TileSet{a.bits_ & b.bits_}; }
    friend constexpr TileSet operator|(TileSet a, TileSet b) { return TileSet{a.bits_ | b.bits_}; }
    friend constexpr TileSet operator-(TileSet a, TileSet b) { return TileSet{a.bits_ & ~b.bits_}; }
    constexpr TileSet& operator|=(TileSet other) { return *this = *this | other; }

private:
    static constexpr std::uint64_t inner_bits = 0xfefe'fefe'fefe'fe00;

    constexpr explicit TileSet(std::uint64_t bits) : bits_(bits) {}
    static constexpr std::uint64_t bit(Point tile) {
        return std::uint64_t{1} << (static_cast<unsigned>(8 * tile.y + tile.x) % 64);
    }

    std::uint64_t bits_ = 0;
};

/// Returns the inner tiles that are adjacent to a tile.
constexpr TileSet around(Point tile) {
    return TileSet::of(tile).neighbours();
}

/// Returns the adjacent tiles that are nearer to a goal, by Manhattan distance.
constexpr TileSet steps_toward(Point tile, Point goal) {
    const TileSet sideways =
        goal.x == tile.x ? TileSet{} : TileSet::of({tile.x + (goal.x < tile.x ? -1 : 1), tile.y});
    return goal.y == tile.y ? sideways
                            : sideways | TileSet::of({tile.x, tile.y + (goal.y < tile.y ? -1 : 1)});
}

/// Returns the number of steps in the shortest walk over `passable` from a tile to any of `goals`.
constexpr std::optional<int> walk_length(Point from, TileSet goals, TileSet passable) {
    TileSet reached = TileSet::of(from);
    for (int steps = 0;; ++steps) {
        if (!(reached & goals).empty())
            return steps;
        const TileSet further = reached | (reached.neighbours() & passable);
        if (further == reached)
            return std::nullopt;
        reached = further;
    }
}

} // namespace brough
