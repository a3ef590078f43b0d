#include "brough/engine/service.hpp"

#include <cstdlib>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace brough;
    constexpr std::size_t most_requests = 8; // Each refusal throws, which is slow under the sanitizers.
    const auto lines = split({reinterpret_cast<const char*>(data), size}, '\n');
    if (lines.size() > most_requests)
        return 0;
    engine::Service service{1}; // A full search would use up the fuzzer's time.
    for (const std::string_view line : lines)
        if (const std::string reply = service.answer(line);
            !reply.starts_with('{') || harmless(reply) != reply)
            std::abort();
    return 0;
}
