#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace brough::dungeon {

/// Raised by any change to any outcome of any seed. The older versions stay playable.
inline constexpr int newest_rules = 1;
inline constexpr int last_level = 6;
inline constexpr int last_tier = 10;

/// An omen or a boon: a row of `omen_table()` or `boon_table()`.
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

/// Which rules a position is played under. Whatever plays or imagines a turn reads them there.
struct Rules {
    int version = newest_rules;
    int tier = 0; ///< Of the gauntlet; 0 for the classic dungeon.
    TwistSet boons{};
    std::array<TwistSet, last_level> awake{}; ///< The omens that hold on each level, the first at 0.

    bool gauntlet() const { return tier > 0; }
    TwistSet omens() const { return awake.back(); }
    TwistSet omens_on(int level) const { return awake[static_cast<std::size_t>(level) - 1]; }

    void add_omen(Twist omen, int wakes) {
        for (auto level = static_cast<std::size_t>(wakes); level <= awake.size(); ++level)
            awake[level - 1].insert(omen);
    }

    /// The level on which one of the omens wakes.
    int waking_of(Twist omen) const {
        int level = 1;
        while (!omens_on(level).contains(omen))
            ++level;
        return level;
    }

    friend bool operator==(const Rules&, const Rules&) = default;
};

} // namespace brough::dungeon
