#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace brough::puzzle {

/// What a solution turns on. Each theme is a test in notes.cpp, and a puzzle has the first that it passes.
enum class Theme : std::uint8_t {
    guardian,
    boon,
    omen,
    combination,
    parity,
    waiting,
    aiming,
    sacrifice,
    choice,
    timing,
    order,
    corridor,
    detour,
    stun,
    lure,
    distance,
    none, ///< Only a retired puzzle passes no test.
};

struct ThemeRow {
    std::string_view word; ///< The theme's name on the command line.
    std::string_view title;
    std::string_view definition;
};

inline constexpr std::array theme_rows{
    ThemeRow{"guardian", "a guardian", "A guardian will aim at your tile, and you must answer in time."},
    ThemeRow{"boon", "a boon", "A boon acts, and there is no solution without it."},
    ThemeRow{"omen", "a changed rule", "An omen changes which move is right."},
    ThemeRow{"combination", "two spells together", "You cast two spells, each at its own moment."},
    ThemeRow{"parity", "parity",
             "A monster an even number of steps away strikes first, so you spend a turn in place."},
    ThemeRow{"waiting", "a spell used to wait", "You cast a spell only to pass a turn."},
    ThemeRow{"aiming", "turning to aim", "A move turns you, and bolt or dash then goes that way."},
    ThemeRow{"sacrifice", "taking a blow", "You take a blow, though a safe move is open."},
    ThemeRow{"choice", "the right spell", "You hold two spells, and cast only the right one."},
    ThemeRow{"timing", "a spell held back", "You could cast at once, but must wait for a later turn."},
    ThemeRow{"order", "the order of blows", "Two monsters are beside you, and one must be hit first."},
    ThemeRow{"corridor", "a corridor", "You fight between two walls, one monster at a time."},
    ThemeRow{"detour", "a detour", "You step away from the exit in order to reach it."},
    ThemeRow{"stun", "hit and run", "You stun a monster, and use that turn to walk."},
    ThemeRow{"lure", "the first blow", "You step so that a monster comes up to you, and hit it."},
    ThemeRow{"distance", "keeping your distance", "You only walk, and nothing ever hits you."},
    ThemeRow{"none", "no theme", ""},
};

constexpr const ThemeRow& row(Theme theme) {
    return theme_rows[static_cast<std::size_t>(theme)];
}

/// Every theme but `none`.
inline constexpr auto themes = [] {
    std::array<Theme, static_cast<std::size_t>(Theme::none)> all{};
    for (std::size_t index = 0; index < all.size(); ++index)
        all[index] = static_cast<Theme>(index);
    return all;
}();

/// Finds a theme by its word or its title.
constexpr std::optional<Theme> theme_named(std::string_view text) {
    for (const Theme theme : themes)
        if (row(theme).word == text || row(theme).title == text)
            return theme;
    return std::nullopt;
}

} // namespace brough::puzzle
