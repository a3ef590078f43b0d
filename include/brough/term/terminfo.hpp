// The terminal's terminfo entry.
#pragma once

#include "brough/term/sequences.hpp"

#include <vector>

namespace brough::term {

struct Entry {
    std::string type;                ///< The name to give `newterm`.
    std::vector<Spelling> spellings; ///< The arrows, and any other keys that cannot be recognised by shape.
    bool is_ansi;                    ///< It would not print a request for a mode as text.
};

/// Finds the entry for a type of terminal, or a stand-in for a type that this machine does not know. The next
/// `newterm` will load a pruned copy of it. Returns nothing if ncurses cannot use the terminal.
std::optional<Entry> prepare_entry(const std::string& type);

/// Removes the capabilities that must never be sent from the current entry.
void prune_entry();

/// Returns a string capability of the current entry without its padding, or "" if there is none.
std::string capability(const char* name);

/// The sequences that set and reset the modes which terminfo does not describe.
struct Modes {
    std::string on;
    std::string off;
};
/// This mode makes a terminal mark the start and end of a paste.
inline constexpr std::string_view bracket_pastes = "\x1b[?2004h";
inline constexpr std::string_view unbracket_pastes = "\x1b[?2004l";
/// Returns the modes for this terminal. They are empty if it would print the sequences as text.
Modes extra_modes(bool mouse);

} // namespace brough::term
