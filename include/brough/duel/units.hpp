#pragma once

#include "brough/core/geometry.hpp"

#include <algorithm>
#include <array>

namespace brough::duel {

inline constexpr int ticks_per_second = 30;

/// Lengths are in fixed point, with this many units to a maze cell.
inline constexpr int cell = 3000;

constexpr int seconds(int count) {
    return count * ticks_per_second;
}

/// Converts a speed to units of length per tick.
constexpr int tenths_of_a_cell_a_second(int tenths) {
    return tenths * cell / 10 / ticks_per_second;
}

/// Angles run clockwise from east, in 48ths of a turn, because 48 divides into 16 headings and a burst of 6.
inline constexpr int full_turn = 48;
inline constexpr int headings = 16;

/// Returns the heading after a turn of less than a full circle in either direction.
constexpr int turned(int heading, int by) {
    return (heading + by + headings) % headings;
}

/// Returns a vector of the given length at the given angle.
constexpr Point polar(int angle, int length) {
    constexpr int one = 4096;
    constexpr auto sine = [](int of) {
        constexpr std::array quarter{0, 535, 1060, 1567, 2048, 2493, 2896, 3250, 3547, 3784, 3956, 4061, one};
        constexpr int half_turn = full_turn / 2;
        const int value =
            quarter[static_cast<std::size_t>(std::min(of % half_turn, half_turn - of % half_turn))];
        return of % full_turn < half_turn ? value : -value;
    };
    return {sine(angle + full_turn / 4) * length / one, sine(angle) * length / one};
}

constexpr Point along(int heading, int length) {
    return polar(heading * full_turn / headings, length);
}

constexpr Point middle_of(Point maze_cell) {
    return maze_cell * cell + Point{cell / 2, cell / 2};
}

constexpr Point cell_at(Point at) {
    return {at.x / cell, at.y / cell};
}

} // namespace brough::duel
