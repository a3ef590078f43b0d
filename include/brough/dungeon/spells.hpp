#pragma once

#include <cstdint>
#include <string_view>

namespace brough::dungeon {

class Turn;

/// The index of a row in a ruleset's table of spells.
enum class Spell : std::uint8_t {};

struct SpellRow {
    std::string_view name;
    std::string_view brief;  ///< A few words for the sidebar.
    std::string_view detail; ///< The full description, for the help pages and look mode.
    void (*cast)(Turn&);
    bool copyable = true; ///< The spell bubble can copy it.
};

} // namespace brough::dungeon
