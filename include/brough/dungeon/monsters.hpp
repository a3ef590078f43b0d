#pragma once

#include "brough/dungeon/health.hpp"

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace brough::dungeon {

class Turn;
struct Monster;

/// A row of `monster_table()`.
enum class MonsterKind : std::uint8_t { bird, snake, tank, eater, jester };
inline constexpr int most_monster_kinds = 6;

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
    bool rests = false; ///< Ends stunned any turn that it did not begin stunned.
    int since = 1;      ///< The first rules version that deals it.
};

std::span<const MonsterRow> monster_table();
const MonsterRow& row(MonsterKind kind);
std::optional<MonsterKind> monster_named(std::string_view name);
std::optional<MonsterKind> monster_drawn_as(char glyph);

} // namespace brough::dungeon
