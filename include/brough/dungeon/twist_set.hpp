#pragma once

#include <bit>
#include <cstdint>

namespace brough::dungeon {

/// A twist is an omen, which works against the player, or a boon, which helps. This is the index of its row
/// in a ruleset's `TwistTable`.
enum class Twist : std::uint8_t {};

class TwistSet {
public:
    static constexpr int capacity = 64;

    /// Visits twists in the order of the table.
    struct Iterator {
        std::uint64_t rest;

        constexpr Twist operator*() const { return static_cast<Twist>(std::countr_zero(rest)); }
        constexpr void operator++() { rest &= rest - 1; }
        friend constexpr bool operator==(Iterator, Iterator) = default;
    };

    constexpr TwistSet() = default;

    constexpr bool empty() const { return bits_ == 0; }
    constexpr int size() const { return std::popcount(bits_); }
    constexpr bool contains(Twist twist) const { return (bits_ & bit(twist)) != 0; }
    constexpr void insert(Twist twist) { bits_ |= bit(twist); }
    constexpr void erase(Twist twist) { bits_ &= ~bit(twist); }
    constexpr std::uint64_t bits() const { return bits_; }
    constexpr Iterator begin() const { return {bits_}; }
    static constexpr Iterator end() { return {0}; }

    friend constexpr bool operator==(TwistSet, TwistSet) = default;
    friend constexpr TwistSet operator&(TwistSet a, TwistSet b) { return TwistSet{a.bits_ & b.bits_}; }
    friend constexpr TwistSet operator|(TwistSet a, TwistSet b) { return TwistSet{a.bits_ | b.bits_}; }
    friend constexpr TwistSet operator-(TwistSet a, TwistSet b) { return TwistSet{a.bits_ & ~b.bits_}; }

private:
    constexpr explicit TwistSet(std::uint64_t bits) : bits_(bits) {}
    static constexpr std::uint64_t bit(Twist twist) {
        return std::uint64_t{1} << static_cast<unsigned>(twist);
    }

    std::uint64_t bits_ = 0;
};

} // namespace brough::dungeon
