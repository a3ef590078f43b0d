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
        west, // These are the arrows, in the order of Direction.
        character,
        enter,
        escape,
        backspace,
        click,
        interrupt,
        suspend,
        redraw,
        tab,
        pasted,     ///< One character of a short paste. It is never taken as a command.
        key_flags,  ///< The terminal's answer about its keyboard flags, which are in `character`.
        identity,   ///< The terminal's answer about what it is. The number of its type is in `character`.
        focus_lost, ///< It comes as a release, because keys that are let go from now on are not reported.
    };

    /// The motion is known only if the terminal has been asked to report held keys.
    enum class Motion : std::uint8_t { unknown, press, repeat, release };

    Kind kind = Kind::character;
    char32_t character = 0;
    Point at{}; ///< The cell that was clicked.
    Motion motion = Motion::unknown;
    char32_t unshifted = 0; ///< The key without Shift. It pairs a release with its press.
    char32_t latin = 0;     ///< The character that the key has on a US keyboard, if the terminal says.

    bool is_arrow() const { return kind <= Kind::west; }

    friend bool operator==(const Key&, const Key&) = default;
};

using Time = std::chrono::steady_clock::time_point;
using Duration = std::chrono::steady_clock::duration;

} // namespace brough::ui
