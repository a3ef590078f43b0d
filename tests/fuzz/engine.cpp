#include "brough/engine/service.hpp"

#include <cstdlib>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace brough;
    engine::Service service;
    for (const std::string_view line : split({reinterpret_cast<const char*>(data), size}, '\n'))
        if (const std::string reply = service.answer(line);
            !reply.starts_with('{') || printable(reply) != reply)
            std::abort();
    return 0;
}
