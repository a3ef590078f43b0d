#pragma once

#include "brough/core/geometry.hpp"

#include <cstdint>
#include <string_view>
#include <type_traits>

namespace brough {

/// The output function of SplitMix64: a bijection in which every bit affects every other.
constexpr std::uint64_t scramble(std::uint64_t x) {
    x = (x ^ (x >> 30U)) * 0xbf58'476d'1ce4'e5b9;
    x = (x ^ (x >> 27U)) * 0x94d0'49bb'1331'11eb;
    return x ^ (x >> 31U);
}

inline constexpr std::uint64_t golden_gamma = 0x9e37'79b9'7f4a'7c15;

template <typename Type>
concept Whole = std::is_integral_v<Type> || std::is_enum_v<Type>;

/// An order-dependent hash that is the same on every toolchain. Journals store it: never change it.
class Hash {
public:
    template <typename... Values>
    constexpr Hash& add(const Values&... values) {
        (mix(values), ...);
        return *this;
    }
    constexpr std::uint64_t value() const { return state_; }

private:
    template <Whole Number>
    constexpr void mix(Number number) {
        static_assert(!std::is_same_v<Number, char>, "the sign of char varies");
        state_ = scramble((state_ + golden_gamma) ^ static_cast<std::uint64_t>(number));
    }
    constexpr void mix(Point point) { add(point.x, point.y); }
    constexpr void mix(std::string_view text) {
        for (const char c : text)
            mix(static_cast<unsigned char>(c));
    }

    std::uint64_t state_ = 0;
};

template <typename... Values>
constexpr std::uint64_t hash_of(const Values&... values) {
    return Hash{}.add(values...).value();
}

} // namespace brough
