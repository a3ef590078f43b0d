// Reads any bytes as the time of a race. A time that is taken reads the same once it has been printed.

#include "brough/cli/times.hpp"

#include "brough/core/error.hpp"

#include <cstdlib>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    using namespace brough;
    const journal::Moment now = journal::parse_moment("2027-03-14T12:00:00.000Z").value();
    journal::Moment time;
    try {
        time = cli::time_in({bytes, size}, now);
    } catch (const Error&) {
        return 0;
    }
    if (cli::time_in(journal::to_text(time), now) != time)
        std::abort();
    return 0;
}
