// Reads any bytes as a player's progress file. A line that is added to them must then be read back.

#include "brough/puzzle/progress.hpp"

#include <cstdlib>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    using namespace brough::puzzle;
    const std::string text{bytes, size};
    Progress progress{text};
    progress.unsolved_deaths();
    const std::string line = progress.add(Progress::lesson(1), Result::solved, {});
    const Progress again{text + '\n' + line};
    if (!again.record(Progress::lesson(1)).solved || again.rating() != progress.rating())
        std::abort();
    return 0;
}
