// Reads any bytes as a visitor's command. No accepted word may name a file, a folder or another player.

#include "brough/cli/remote_command.hpp"
#include "brough/core/error.hpp"
#include "brough/journal/code.hpp"

#include <algorithm>
#include <cctype>
#include <cstdlib>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    using namespace brough;
    try {
        std::string before;
        for (const std::string& word : cli::vet_command({bytes, size})) {
            const bool names_file = before == "--export" && word != "asciicast" && word != "ttyrec";
            const bool is_plain = std::ranges::all_of(word, [](unsigned char each) {
                return std::isalnum(each) != 0 || each == '-' || each == '_';
            });
            const bool is_code =
                before == "--" && journal::is_code(word); // A code is never taken for a path.
            if (!(is_plain || is_code) || names_file || word == "--name" || word == "--data-dir" ||
                word == "--config")
                std::abort();
            before = word;
        }
    } catch (const UsageError&) {
        return 0;
    }
    return 0;
}
