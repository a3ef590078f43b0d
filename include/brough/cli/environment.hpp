#pragma once

// What the process's environment says about its user.

#include "brough/store/file.hpp"

namespace brough::cli {

/// Returns an environment variable, or "" if it is not set.
std::string variable(const char* name);

/// Returns `$XDG_DATA_HOME/brough`, or `~/.local/share/brough`.
store::Path default_data_dir();
/// Returns `$XDG_CONFIG_HOME/brough/config.toml`, or `~/.config/brough/config.toml`.
store::Path default_settings_file();
/// Returns the login name.
std::string default_player();
/// Expands a leading `~` or `~user` in a path, as a shell does.
store::Path expand_home(const std::string& path);

} // namespace brough::cli
