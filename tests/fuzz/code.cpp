#include "brough/journal/code.hpp"

#include "brough/core/error.hpp"
#include "brough/core/hash.hpp"

#include <cstdlib>

#include <sodium/utils.h>

namespace {

using namespace brough;

/// Gives some bytes the length and the check of a code, so that the fuzzer gets past those.
std::string sealed(std::string_view fields) {
    const std::size_t size = fields.size() + 7;
    std::string bytes = concat('\1', static_cast<char>(size % 256), static_cast<char>(size / 256), fields);
    for (std::uint64_t check = hash_of(std::string_view{bytes}); bytes.size() < size; check >>= 8U)
        bytes += static_cast<char>(check % 256);
    std::string digits(2 * size, '\0');
    return concat(journal::code_prefix,
                  ::sodium_bin2base64(digits.data(), digits.size(),
                                      reinterpret_cast<const unsigned char*>(bytes.data()), size,
                                      sodium_base64_VARIANT_ORIGINAL_NO_PADDING));
}

void try_code(const std::string& text) {
    try {
        journal::is_part_of_code(text);
        const journal::Run run = journal::run_in_code(text);
        if (journal::run_in_code(code_of(run)).actions() != run.actions())
            std::abort();
    } catch (const Error& error) {
        if (harmless(error.what()) != error.what())
            std::abort();
    }
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view bytes{reinterpret_cast<const char*>(data), size};
    try_code(concat(journal::code_prefix, bytes));
    try_code(sealed(bytes));
    return 0;
}
