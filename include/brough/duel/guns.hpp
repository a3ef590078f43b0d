#pragma once

#include "brough/duel/units.hpp"

#include <string_view>

namespace brough::duel {

enum class Gun : std::uint8_t { normal, machine, heavy };

struct GunRow {
    std::string_view name;
    char glyph; ///< The character that its shots are drawn with.
    int damage;
    int speed;
    int reload; ///< The ticks between shots.
    int in_flight;
    int ammo = 0;    ///< It is 0 if the ammunition is endless.
    int scatter = 0; ///< The tangent of its widest miss, in thousandths.
    /// The shots fired by one press. Most terminals repeat only the last key held, so holding fire is
    /// unreliable.
    int burst = 1;
    bool unstoppable = false;
};

inline constexpr std::array gun_table{
    GunRow{.name = "normal",
           .glyph = 'o',
           .damage = 4,
           .speed = tenths_of_a_cell_a_second(18),
           .reload = seconds(1) / 2,
           .in_flight = 5},
    GunRow{.name = "machine gun",
           .glyph = '*',
           .damage = 1,
           .speed = tenths_of_a_cell_a_second(24),
           .reload = seconds(1) / 10,
           .in_flight = 15,
           .ammo = 75,
           .scatter = 87,
           .burst = 5},
    GunRow{.name = "heavy",
           .glyph = '@',
           .damage = 1000,
           .speed = tenths_of_a_cell_a_second(18),
           .reload = seconds(1),
           .in_flight = 3,
           .ammo = 3,
           .unstoppable = true},
};

constexpr const GunRow& row(Gun gun) {
    return gun_table[static_cast<std::size_t>(gun)];
}

enum class Boost : std::uint8_t { machine_gun, heavy_gun, speed };

struct BoostRow {
    std::string_view name;
    char glyph;
    std::optional<Gun> gun{};
    int speed = 0; ///< The speed that it adds to a tank.
};

inline constexpr std::array boost_table{
    BoostRow{.name = "machine gun", .glyph = 'M', .gun = Gun::machine},
    BoostRow{.name = "heavy gun", .glyph = 'H', .gun = Gun::heavy},
    BoostRow{.name = "speed", .glyph = 'S', .speed = tenths_of_a_cell_a_second(3)},
};

constexpr const BoostRow& row(Boost boost) {
    return boost_table[static_cast<std::size_t>(boost)];
}

} // namespace brough::duel
