#pragma once

#include "brough/core/text.hpp"

#include <compare>
#include <string>

namespace brough::dungeon {

/// Hit points, which come in halves.
struct Health {
    int halves = 0;

    friend constexpr bool operator==(Health, Health) = default;
    friend constexpr bool operator<(Health a, Health b) { return a.halves < b.halves; }
    friend constexpr bool operator>(Health a, Health b) { return b < a; }
    friend constexpr Health operator+(Health a, Health b) { return {a.halves + b.halves}; }
    friend constexpr Health operator-(Health a, Health b) { return {a.halves - b.halves}; }
    friend constexpr Health operator*(Health a, int times) { return {a.halves * times}; }

    constexpr bool any() const { return halves > 0; }
    constexpr bool has_half() const { return halves % 2 != 0; }
    /// Returns how many blows of 1 it takes to remove these points.
    constexpr int rounded_up() const { return (halves + 1) / 2; }
};

constexpr Health operator""_hp(unsigned long long points) {
    return {2 * static_cast<int>(points)};
}

inline constexpr Health half_hp{1};
inline constexpr Health max_health = 6_hp;
inline constexpr Health blow = 1_hp; ///< This is the damage of an ordinary attack.
/// The damage of the player's attack while they have power.
inline constexpr Health powered_blow = 6_hp;

inline std::string to_text(Health health) {
    return concat(health.halves / 2, health.has_half() ? ".5" : "");
}

} // namespace brough::dungeon
