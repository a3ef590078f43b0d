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
    grain, ///< The texture of a wall or the dot on a floor, in a shade close to its paper's.
    life,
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

/// A level's scenery. The five lairs are in the order of the monsters.
enum class Scenery : std::uint8_t {
    gatehouse,
    vault,
    cistern,
    ossuary,
    mine,
    stair,
    eyrie,
    garden,
    forge,
    larder,
    theatre,
    heath,
};

inline constexpr int scenery_count = static_cast<int>(Scenery::heath) + 1;

/// What lies behind a cell's glyph.
enum class Paper : std::uint8_t {
    none, ///< The terminal's own background.
    page, ///< It lies behind the text around a drawn board, except in the light theme.
    even_floor,
    odd_floor,
    card,
    marked,
    hurt,
    lethal,
    watched, ///< A tile that the monster being looked at could strike.
    magic,
    fire,
    boon,
    royal,
    first_wall, ///< From here on, each scenery has two papers, for the tops and the faces of its walls.
};

inline constexpr int paper_count = static_cast<int>(Paper::first_wall) + 2 * scenery_count;

constexpr Paper top_of(Scenery scenery) {
    return static_cast<Paper>(static_cast<int>(Paper::first_wall) + 2 * static_cast<int>(scenery));
}

constexpr Paper face_of(Scenery scenery) {
    return static_cast<Paper>(static_cast<int>(top_of(scenery)) + 1);
}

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

    friend bool operator==(Style, Style) = default;
};

/// Returns how to draw an ink on a terminal that has 256, 8 or 0 colours.
Style style_of(Ink ink, Theme theme, int colours, Paper paper = Paper::none);

} // namespace brough::view
