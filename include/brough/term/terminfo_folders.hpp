#pragma once

#include <string>
#include <vector>

namespace brough::term {

/// Lists the places where this build of ncurses looks for a terminal's description, as `infocmp -D` does.
std::vector<std::string> terminfo_folders();

} // namespace brough::term
