#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace brough {

/// A tile or a screen cell, or the offset between two. x grows east and y grows south.
struct Point {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(Point, Point) = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator*(Point a, int times) { return {a.x * times, a.y * times}; }
};

struct Size {
    int width = 0;
    int height = 0;

    friend constexpr bool operator==(Size, Size) = default;
    constexpr bool holds(Size other) const { return width >= other.width && height >= other.height; }
    constexpr bool holds(Point p) const { return p.x >= 0 && p.y >= 0 && p.x < width && p.y < height; }
};

constexpr int magnitude(int value) {
    return value < 0 ? -value : value;
}

constexpr int sign(int value) {
    return std::clamp(value, -1, 1);
}

constexpr int manhattan(Point a, Point b) {
    return magnitude(a.x - b.x) + magnitude(a.y - b.y);
}

constexpr int kings_moves(Point a, Point b) {
    return std::max(magnitude(a.x - b.x), magnitude(a.y - b.y));
}

enum class Direction : std::uint8_t { north, east, south, west };

inline constexpr std::array directions{Direction::north, Direction::east, Direction::south, Direction::west};

inline constexpr std::array<Point, 4> offsets{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

constexpr Point offset(Direction direction) {
    return offsets[static_cast<std::size_t>(direction)];
}

constexpr Point operator+(Point from, Direction direction) {
    return from + offset(direction);
}

constexpr std::string_view name(Direction direction) {
    constexpr std::array<std::string_view, 4> names{"north", "east", "south", "west"};
    return names[static_cast<std::size_t>(direction)];
}

constexpr char letter(Direction direction) {
    return name(direction).front();
}

constexpr std::optional<Direction> direction_lettered(char initial) {
    for (const Direction direction : directions)
        if (letter(direction) == initial)
            return direction;
    return std::nullopt;
}

/// Returns the direction of the step between two tiles, if they are adjacent.
constexpr std::optional<Direction> step_between(Point from, Point to) {
    for (const Direction direction : directions)
        if (from + direction == to)
            return direction;
    return std::nullopt;
}

} // namespace brough
