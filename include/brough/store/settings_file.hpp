#pragma once

#include "brough/core/setting.hpp"
#include "brough/store/file.hpp"

namespace brough::store {

/// The entries of a TOML file, in order. Throws Error, which names the file and the line.
std::vector<Setting> read_settings(const Path& path);

/// Changes some entries of a file that the game keeps, and no others. One with no values is removed.
void update_settings(const Path& path, const std::vector<Setting>& changes);

} // namespace brough::store
