#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace brough::cli {

/// What a visitor may ask for, as `help` prints it.
std::string remote_help();

/// The words of a visitor's command, if every one is open to visitors. Throws UsageError
/// if not. No word that passes can name a file, a folder or another player.
std::vector<std::string> vet_command(std::string_view text);

} // namespace brough::cli
