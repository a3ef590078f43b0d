#include "brough/term/terminfo_folders.hpp"

// Every build of ncurses has these functions, for its own tools, but not every one installs their header.
// NOLINTBEGIN(readability-identifier-naming)
extern "C" {
void _nc_first_db(int* state, int* offset);
const char* _nc_next_db(int* state, int* offset);
void _nc_last_db();
}
// NOLINTEND(readability-identifier-naming)

namespace brough::term {

std::vector<std::string> terminfo_folders() {
    std::vector<std::string> folders;
    int state = 0;
    int offset = 0;
    _nc_first_db(&state, &offset);
    while (const char* folder = _nc_next_db(&state, &offset))
        folders.emplace_back(folder);
    _nc_last_db();
    return folders;
}

} // namespace brough::term
