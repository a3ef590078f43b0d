#pragma once

#include "brough/dungeon/health.hpp"

#include <cstdint>
#include <string_view>

namespace brough::dungeon {

class Turn;
struct Monster;

/// The index of a row in a ruleset's table of monsters.
enum class MonsterKind : std::uint8_t {};

/// A monster's colour. Each theme chooses its own shade for it.
enum class Hue : std::uint8_t { blue, green, orange, purple, pink, teal };

struct MonsterRow {
    std::string_view name;
    char glyph;
    Hue hue;
    Health health;
    std::string_view brief;  ///< A few words for the sidebar.
    std::string_view detail; ///< The full description, for the help pages and look mode.
    void (*act)(Turn&, const Monster&);
    /// The greatest distance, in steps, from which it can hit the player in one turn. It hits at most once.
    int reach = 1;
    bool keeps_pace = false; ///< It takes exactly one step toward the player on every turn.
    bool rests = false;      ///< It rests every other turn, which is modelled as being stunned.
};

/// A guardian is the boss of the last level, whose exit stays shut while it lives. Each kind of monster has
/// one. Nothing stuns or pushes it, and no omen changes it.
struct GuardianRow {
    std::string_view name;
    std::string_view look;   ///< It is drawn as these three characters, with its kind's letter in the middle.
    std::string_view brief;  ///< A few words for the sidebar.
    std::string_view detail; ///< The full description, for the help pages and look mode.
    /// If it has a second phase, this says what changes. That phase begins, at full health, in place of its
    /// first death.
    std::string_view second_phase{};
    Health extra_blow{};
    void (*act)(Turn&, const Monster&);
};

} // namespace brough::dungeon
