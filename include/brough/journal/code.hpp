// A code is a finished run of the dungeon as one line, to paste to a friend who can then race it.
#pragma once

#include "brough/journal/run.hpp"

#include <string>
#include <string_view>

namespace brough::journal {

inline constexpr std::string_view code_prefix = "brough:";

/// The most bytes of text in which a code is looked for.
inline constexpr std::size_t longest_code = 4'096;

/// Throws Refusal unless the run is of the dungeon, is over, and has from 1 to `longest_race` turns.
void check_raceable(const Run& run);

std::string code_of(const Run& run);

/// True if the text holds what is meant as a code, whether or not it is a sound one.
bool is_code(std::string_view text);

/// True if the text ends in the start of a code, whose rest may be on its way.
bool is_part_of_code(std::string_view text);

/// Finds a code in any text, and checks it by replaying its run. Spaces, line breaks, quotes and invisible
/// characters inside it are ignored. Throws Error, which names the cause, if it is damaged.
Run run_in_code(std::string_view text);

} // namespace brough::journal
