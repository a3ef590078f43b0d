#pragma once

#include <cstdint>
#include <string_view>

namespace brough::dungeon {

class Turn;

/// The index of a row in a ruleset's table of spells.
enum class Spell : std::uint8_t {};

struct SpellRow {
    std::string_view name;
    std::string_view brief;  ///< The sidebar shows this.
    std::string_view detail; ///< Help and look show this.
    void (*cast)(Turn&);
    bool copyable = true; ///< The spell bubble can copy it.
};

} // namespace brough::dungeon
