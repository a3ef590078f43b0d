// What the terminal's entry says, once ncurses has loaded it.
#pragma once

#include "brough/term/sequences.hpp"

#include <vector>

namespace brough::term {

/// A string capability, less any padding; empty if the entry has none.
std::string capability(const char* name);

/// Removes from the entry what must never be sent.
void prune_entry();

/// The entry's arrows, and its other keys where their shape would not tell where they end.
std::vector<Spelling> entry_spellings();

/// The sequences that set and reset the modes which no entry describes.
struct Modes {
    std::string on;
    std::string off;
};
/// Both are empty for a terminal that would print them.
Modes extra_modes(bool mouse);

/// True if there is an entry for a type of terminal, even one that ncurses will not open.
bool has_entry(const char* type);

} // namespace brough::term
