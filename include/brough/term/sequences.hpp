// What a terminal sends for a key, apart from when it sends it.
#pragma once

#include "brough/ui/shell/key.hpp"

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace brough::term {

inline constexpr char esc = '\x1b';

/// A key as the terminal's entry spells it.
struct Spelling {
    std::string bytes;
    std::optional<ui::Key> key; ///< None for a key that means nothing here.
};

struct Reading {
    enum class State : std::uint8_t {
        unfinished,
        whole,
        broken, ///< The last byte belongs to whatever comes next.
    };
    State state = State::whole;
    std::optional<ui::Key> key{};
    bool spelled = false; ///< The terminal's entry names it.
};

/// Reads bytes of which all but the last were unfinished. What the entry does not spell is read by
/// its shape, so that no part of an unknown sequence or of a paste can pass for a key.
Reading read_sequence(std::string_view bytes, std::span<const Spelling> spellings);

/// The printable characters of a whole paste of a few bytes; otherwise none.
std::u32string short_paste_in(std::string_view bytes);

/// True if the bytes begin as the keys of ANSI terminals do, with Esc [ or Esc O.
bool is_ansi(std::string_view bytes);

} // namespace brough::term
