#pragma once

#include "brough/core/geometry.hpp"

#include <chrono>

namespace brough::ui {

/// One thing that the player did at the terminal.
struct Key {
    enum class Kind : std::uint8_t {
        north,
        east,
        south,
        west, // the arrows, in the order of Direction
        character,
        enter,
        escape,
        backspace,
        click,
        interrupt,
        suspend,
        redraw,
    };

    Kind kind = Kind::character;
    char32_t character = 0;
    Point at{}; ///< The cell that was clicked.

    bool is_arrow() const { return kind <= Kind::west; }

    friend bool operator==(const Key&, const Key&) = default;
};

using Time = std::chrono::steady_clock::time_point;
using Duration = std::chrono::steady_clock::duration;

} // namespace brough::ui
