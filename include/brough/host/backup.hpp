#pragma once

#include "brough/store/folder.hpp"

namespace brough::host {

/// Writes a host's folder to a private tar file, compressed by gzip. The host may be serving meanwhile.
void back_up(store::Folder& folder, const store::Path& file);

struct Restored {
    int runs = 0;
    std::optional<store::Path> set_aside{}; ///< Where the folder's earlier contents are now, if it had any.
    std::vector<std::string> warnings{};
};

/// Makes a data folder what a tar file holds, which any release may have made. It must not be served
/// meanwhile. If root calls this, the process is the game account afterwards.
Restored restore(const store::Path& data_folder, const store::Path& file);

} // namespace brough::host
