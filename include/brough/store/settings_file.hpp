#pragma once

#include "brough/core/setting.hpp"
#include "brough/store/file.hpp"

namespace brough::store {

/// Returns the entries of a TOML text, in order. Throws Error, which names the line.
std::vector<Setting> parse_settings(std::string_view bytes);

/// Returns the entries of a TOML file, in order. Throws Error, which names the file and the line.
std::vector<Setting> read_settings(const Path& path);

/// Changes some entries of a settings file, and keeps the others. A change with no values removes its entry.
void update_settings(const Path& path, const std::vector<Setting>& changes);

} // namespace brough::store
