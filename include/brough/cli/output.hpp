#pragma once

#include <string_view>

namespace brough::cli {

/// Opens any standard stream that is closed, so that no file takes its number. Such input is at its end,
/// and such output fails.
void plug_standard_streams();

/// Writes to standard output. Throws Error if that fails.
void print(std::string_view text);
/// One line on standard error.
void complain(std::string_view text);

} // namespace brough::cli
