#pragma once

#include "brough/dungeon/rules.hpp"

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace brough::dungeon {

class Turn;

/// A row of `spell_table()`.
enum class Spell : std::uint8_t {};

struct SpellRow {
    std::string_view name;
    std::string_view brief;  ///< For the sidebar.
    std::string_view detail; ///< For help and look.
    void (*cast)(Turn&);
    bool copyable = true;                  ///< By a bubble.
    const SpellRow* in_gauntlet = nullptr; ///< What it is there, if that differs.
    int since = 1;                         ///< The first rules version that deals it.
};

std::span<const SpellRow> spell_table();
const SpellRow& row(Spell spell, const Rules& rules = {});
std::optional<Spell> spell_named(std::string_view name);

} // namespace brough::dungeon
