#include "brough/cli/commands.hpp"
#include "brough/engine/service.hpp"

#include <cstdio>

namespace brough::cli {
namespace {

/// Reads the next line of input. A long line is cut off just past the limit, so that memory stays bounded.
std::optional<std::string> read_line() {
    std::string line;
    int byte = 0;
    while ((byte = std::getchar()) != EOF && byte != '\n')
        if (line.size() <= engine::longest_request)
            line += static_cast<char>(byte);
    return byte == EOF && line.empty() ? std::nullopt : std::optional{line};
}

} // namespace

int serve_engine(const Call& /*call*/) {
    engine::Service service;
    while (const auto line = read_line())
        if (!trim(*line).empty() || line->size() > engine::longest_request)
            print(service.answer(*line) + '\n');
    if (std::ferror(stdin) != 0)
        store::fail("read", "the input");
    return 0;
}

} // namespace brough::cli
