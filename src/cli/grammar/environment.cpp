#include "brough/cli/environment.hpp"

#include "brough/journal/header.hpp"

#include <algorithm>
#include <cstdlib>

#include <pwd.h>
#include <unistd.h>

namespace brough::cli {
namespace {

store::Path home() {
    if (std::string set = variable("HOME"); !set.empty())
        return set;
    const passwd* user = ::getpwuid(::getuid());
    return user == nullptr ? "/nonexistent" : user->pw_dir;
}

/// The XDG specification says to ignore a relative path.
store::Path xdg_folder(const char* name, std::string_view under_home) {
    const store::Path set = variable(name);
    return (set.is_absolute() ? set : home() / under_home) / "brough";
}

} // namespace

std::string variable(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

store::Path default_data_dir() {
    return xdg_folder("XDG_DATA_HOME", ".local/share");
}

store::Path default_settings_file() {
    return xdg_folder("XDG_CONFIG_HOME", ".config") / "config.toml";
}

std::string default_player() {
    for (const char* name : {"USER", "LOGNAME"})
        if (std::string login = variable(name); journal::is_player_name(login))
            return login;
    return "player";
}

store::Path expand_home(const std::string& path) {
    if (!path.starts_with('~'))
        return path;
    const std::size_t slash = std::min(path.find('/'), path.size());
    const passwd* user = slash == 1 ? nullptr : ::getpwnam(path.substr(1, slash - 1).c_str());
    if (slash > 1 && user == nullptr)
        return path;
    return concat(user == nullptr ? home().string() : user->pw_dir, path.substr(slash));
}

} // namespace brough::cli
