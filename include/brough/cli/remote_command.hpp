#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace brough::cli {

/// Returns the text that a visitor's `help` command prints.
std::string remote_help();

/// Splits a visitor's command into words, and throws UsageError unless every one is open to visitors. No word
/// that passes can name a file or a folder, or act for another player.
std::vector<std::string> vet_command(std::string_view text);

} // namespace brough::cli
