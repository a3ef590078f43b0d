#pragma once

#include <string>
#include <vector>

namespace brough {

/// One entry of a settings file.
struct Setting {
    std::string name; ///< The name is in lower case, with its section first: `theme`, `keys.north`.
    std::vector<std::string> values; ///< The values are text, as they would be on a command line.
    /// A number's original spelling, for settings such as a name that take it as text.
    std::string spelled{};
    int line = 0;
};

} // namespace brough
