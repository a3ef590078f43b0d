#pragma once

#include <string>
#include <vector>

namespace brough {

/// One entry of a settings file.
struct Setting {
    std::string name;                ///< In lower case, after its sections: `theme`, `keys.north`.
    std::vector<std::string> values; ///< As a command line would give them.
    std::string spelled{};           ///< A number as it was written, for where text is wanted.
    int line = 0;
};

} // namespace brough
