#include "brough/store/layout.hpp"

#include <algorithm>

namespace brough::store {

std::vector<Path> Layout::files_of(const std::string& player, std::string_view ending) const {
    const Path folder = root / "players";
    const std::string own = file_name_for(player);
    std::vector<Path> files;
    // The spellings of an ASCII name have always shared one file, so the folder need not be listed for them.
    for (const std::string& file :
         std::ranges::all_of(player, is_printable) ? std::vector<std::string>{} : list_folder(folder))
        if (const Path path = folder / file;
            path.extension() == ending && file_name_for(name_in(path.stem().string())) == own)
            files.push_back(path);
    if (files.empty())
        files.push_back(folder / concat(own, ending));
    return files;
}

} // namespace brough::store
