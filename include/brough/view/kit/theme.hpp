#pragma once

#include "brough/core/names.hpp"

#include <array>
#include <cstdint>

namespace brough::view {

/// What a cell means. A theme decides how it looks.
enum class Ink : std::uint8_t {
    text,
    faint,
    strong,
    key,
    chosen,
    flash,
    wall,
    moss_wall,
    clay_wall,
    sea_wall,
    plum_wall,
    ash_wall, // Each level has its own wall ink.
    floor,
    player,
    gold,
    crown,
    exit,
    magic,
    good,
    warning,
    harm,
    lethal,
    played,
    advised,
    lit,
    blue,
    green,
    orange,
    purple,
    pink,
    teal, // These six are in the order of dungeon::Hue.
    tank_one,
    tank_two,
    worn_wall,
    failing_wall,
};

inline constexpr int ink_count = static_cast<int>(Ink::failing_wall) + 1;

enum class Theme : std::uint8_t { standard, dark, light, colorblind, mono };

constexpr auto names_of(Theme /*tag*/) {
    return std::array{"default", "dark", "light", "colorblind", "mono"};
}

inline constexpr int own_colour = -1; ///< This stands for the terminal's own foreground or background.

struct Style {
    int foreground = own_colour;
    int background = own_colour;
    bool bold = false;
    bool reverse = false;
};

/// Returns how to draw an ink on a terminal that has 256, 8 or 0 colours.
Style style_of(Ink ink, Theme theme, int colours);

} // namespace brough::view
