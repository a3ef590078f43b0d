// Parses the bytes that a terminal sends for a key. Their timing is handled in key_decoder.hpp.
#pragma once

#include "brough/ui/shell/key.hpp"

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace brough::term {

inline constexpr char esc = '\x1b';

/// The bytes that the terminfo entry gives for a key.
struct Spelling {
    std::string bytes;
    std::optional<ui::Key> key; ///< It is empty for a key that the game does not use.
};

struct Reading {
    enum class State : std::uint8_t {
        unfinished,
        whole,
        broken, ///< The last byte does not fit this sequence, and starts the next one.
    };
    State state = State::whole;
    std::optional<ui::Key> key{};
    bool spelled = false; ///< True if the terminfo entry has this sequence.
};

/// Reads a sequence that was unfinished until its last byte. A sequence that terminfo does not have is parsed
/// by its shape, so that no part of an unknown sequence or of a paste is taken for a key.
Reading read_sequence(std::string_view bytes, std::span<const Spelling> spellings);

/// Returns the printable characters in the first `longest_paste` bytes of a complete paste. For anything else
/// it returns none.
std::u32string paste_in(std::string_view bytes);

/// True if the bytes begin as the keys of ANSI terminals do, with Esc [ or Esc O.
bool is_ansi(std::string_view bytes);

/// The most bytes of a paste that are read. It is more than any prompt takes, so a prompt can tell the
/// player what it has left out.
inline constexpr std::size_t longest_paste = 16'400;

} // namespace brough::term
