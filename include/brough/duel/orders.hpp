#pragma once

#include "brough/core/geometry.hpp"

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace brough::duel {

/// It is 0 for player one, and 1 for player two.
using Side = std::size_t;
inline constexpr std::array<Side, 2> sides{0, 1};
constexpr Side other(Side side) {
    return 1 - side;
}

/// What one driver tells a tank to do on one tick.
struct Orders {
    int throttle = 0; ///< 1 shifts toward forward, -1 toward reverse.
    int steer = 0;    ///< 1 turns one heading to the right, -1 to the left.
    bool fire = false;

    friend bool operator==(const Orders&, const Orders&) = default;
};

/// Writes `f` or `b`, then `l` or `r`, then `x`, leaving out any that is not ordered.
std::string notation(Orders orders);
std::optional<Orders> parse_orders(std::string_view text);

using Tick = std::array<Orders, 2>;

/// Writes the two sides' orders around a dot, as in `fl.x`. With no orders it is just `.`.
std::string notation(const Tick& tick);
std::optional<Tick> parse_tick(std::string_view text);

/// The action by which a side leaves the match, and loses it.
struct Forfeit {
    Side side;
};

/// Writes `forfeit1` or `forfeit2`.
std::string notation(Forfeit forfeit);
std::optional<Forfeit> parse_forfeit(std::string_view text);

/// Writes the size of a new maze, as in `9x5`.
std::string notation(Size maze);
std::optional<Size> parse_size(std::string_view text);

} // namespace brough::duel
