#pragma once

// What the process's environment says about its user.

#include "brough/store/file.hpp"

namespace brough::cli {

/// An environment variable; empty if it is not set.
std::string variable(const char* name);

/// `$XDG_DATA_HOME/brough`, or the same under `~/.local/share`.
store::Path default_data_dir();
/// `$XDG_CONFIG_HOME/brough/config.toml`, or the same under `~/.config`.
store::Path default_settings_file();
/// The login name.
std::string default_player();
/// A path, with a leading `~` or `~user` taken as a shell takes it.
store::Path expand_home(const std::string& path);

} // namespace brough::cli
