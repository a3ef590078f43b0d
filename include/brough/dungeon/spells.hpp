#pragma once

#include <cstdint>
#include <string_view>

namespace brough::dungeon {

class Turn;

/// A row of a ruleset's table of spells.
enum class Spell : std::uint8_t {};

struct SpellRow {
    std::string_view name;
    std::string_view brief;  ///< For the sidebar.
    std::string_view detail; ///< For help and look.
    void (*cast)(Turn&);
    bool copyable = true; ///< By a bubble.
};

} // namespace brough::dungeon
