#include "brough/core/error.hpp"
#include "brough/journal/reader.hpp"

#include <cstdlib>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace brough;
    try {
        const journal::Run run = journal::read_run({reinterpret_cast<const char*>(data), size});
        if (journal::read_header(to_text(run.header())).id != run.header().id)
            std::abort();
    } catch (const Error& error) {
        if (harmless(error.what()) != error.what())
            std::abort();
    }
    return 0;
}
