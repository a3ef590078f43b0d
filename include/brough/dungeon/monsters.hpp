#pragma once

#include "brough/dungeon/health.hpp"

#include <cstdint>
#include <string_view>

namespace brough::dungeon {

class Turn;
struct Monster;

/// A row of a ruleset's table of monsters.
enum class MonsterKind : std::uint8_t {};

/// Each theme chooses its own shade of these.
enum class Hue : std::uint8_t { blue, green, orange, purple, pink, teal };

struct MonsterRow {
    std::string_view name;
    char glyph;
    Hue hue;
    Health health;
    std::string_view brief;  ///< For the sidebar.
    std::string_view detail; ///< For help and look.
    void (*act)(Turn&, const Monster&);
    /// The furthest, in steps, that it can stand from the player and still land its one blow of the turn.
    int reach = 1;
    bool keeps_pace = false; ///< It takes exactly one step toward the player on every turn.
    bool rests = false;      ///< Ends stunned any turn that it did not begin stunned.
};

/// The crowned monster of one kind, which seals the last exit while it lives. Nothing stuns or pushes it, and
/// no omen changes it.
struct GuardianRow {
    std::string_view name;
    std::string_view look;   ///< Three characters, with its kind's letter in the middle.
    std::string_view brief;  ///< For the sidebar.
    std::string_view detail; ///< For help and look.
    void (*act)(Turn&, const Monster&);
};

} // namespace brough::dungeon
