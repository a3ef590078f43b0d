// Reads any bytes as a settings file. They must give settings, or an error that names a line.

#include "brough/core/error.hpp"
#include "brough/store/settings_file.hpp"

#include <cstdlib>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    try {
        brough::store::parse_settings({bytes, size});
    } catch (const brough::Error& error) {
        if (!std::string_view{error.what()}.starts_with("line "))
            std::abort();
    }
    return 0;
}
