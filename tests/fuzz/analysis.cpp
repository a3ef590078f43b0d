// Splices any bytes into a stored analysis. What is read back is then that analysis, or has reached no stage.

#include "brough/coach/analysis.hpp"

#include <cstdlib>

namespace {

using namespace brough;

coach::Analysis judged_run() {
    const std::vector<std::string> actions{"e", "e", "s", "e"};
    WorkControl control;
    return deepened(coach::Analysis{{dungeon::Game{7}, actions}}, coach::Stage::judged, control);
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    static const coach::Analysis sound = judged_run();
    static const std::string stored = to_text(sound);
    if (size < 2)
        return 0;
    std::string text = stored;
    text.replace(static_cast<unsigned char>(bytes[0]) * text.size() / 256,
                 static_cast<unsigned char>(bytes[1]), bytes + 2, size - 2);
    const coach::Analysis read = parse_analysis(sound.history, text);
    if (read.stage != coach::Stage::replayed && to_text(read) != stored)
        std::abort();
    return 0;
}
