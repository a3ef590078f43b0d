#pragma once

#include <string_view>

namespace brough::cli {

/// Opens /dev/null on any standard stream that is closed, so that no file takes its number. Reading such a
/// stream gives the end of the input, and writing to it fails.
void plug_standard_streams();

/// Writes to standard output. Throws Error if that fails.
void print(std::string_view text);
/// Works like `print`, but keeps a terminal from changing any byte, as it would a newline.
void print_bytes(std::string_view bytes);

/// Writes one line to standard error, after the program's name.
void complain(std::string_view text);

/// Shows how far a long task has got, on one line of standard error, if that is a terminal. The call for the
/// task's end clears the line.
void show_progress(std::string_view text, bool has_ended);

} // namespace brough::cli
