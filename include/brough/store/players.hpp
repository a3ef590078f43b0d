// Changes to all that a data folder holds of one player, who must not be playing. Each returns how many runs
// were theirs.
#pragma once

#include "brough/store/folder.hpp"

namespace brough::store {

int rename_player(Folder& folder, const std::string& from, const std::string& to);

/// In other people's duels, they become "someone".
int erase_player(Folder& folder, const std::string& player);

} // namespace brough::store
