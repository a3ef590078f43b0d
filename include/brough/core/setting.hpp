#pragma once

#include <string>
#include <vector>

namespace brough {

/// One entry of a settings file.
struct Setting {
    std::string name; ///< The name is in lower case, with its section first: `theme`, `keys.north`.
    std::vector<std::string> values; ///< The values are text, as they would be on a command line.
    /// If the value is a number, this is how it was typed, so that `name = 0x1F` does not become 31.
    std::string spelled{};
    int line = 0;
};

} // namespace brough
