// These change everything that a data folder holds about one player, who must not be playing. Each returns
// how many runs were theirs.
#pragma once

#include "brough/store/folder.hpp"

namespace brough::store {

int rename_player(Folder& folder, const std::string& from, const std::string& to);

/// In other people's duels, the erased player's name becomes "someone".
int erase_player(Folder& folder, const std::string& player);

} // namespace brough::store
