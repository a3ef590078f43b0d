#include "brough/core/game_seed.hpp"

#include "brough/core/text.hpp"

#include <numeric>
#include <span>

#include <sodium/crypto_shorthash_siphash24.h>
#include <sodium/utils.h>

namespace brough {
namespace {

/// The order of the bytes is fixed, so that a key deals the same game on every processor.
void put_little_endian(std::span<unsigned char> bytes, std::uint64_t value) {
    for (unsigned char& byte : bytes) {
        byte = static_cast<unsigned char>(value);
        value >>= 8U;
    }
}

} // namespace

GameSeed GameSeed::secret(std::uint64_t first_half, std::uint64_t second_half) {
    GameSeed seed;
    const std::span bytes{seed.key.emplace()};
    put_little_endian(bytes.first<8>(), first_half);
    put_little_endian(bytes.last<8>(), second_half);
    return seed;
}

std::optional<GameSeed> GameSeed::parse(std::string_view text) {
    if (const auto value = parse_decimal<Seed>(text))
        return *value;
    GameSeed seed;
    Key& bytes = seed.key.emplace();
    if (text.size() != 2 * bytes.size() || ::sodium_hex2bin(bytes.data(), bytes.size(), text.data(),
                                                            text.size(), nullptr, nullptr, nullptr) != 0)
        return std::nullopt;
    return seed;
}

std::uint64_t GameSeed::keyed_hash(const Key& key, std::uint64_t message) {
    std::array<unsigned char, 8> input{};
    std::array<unsigned char, crypto_shorthash_siphash24_BYTES> output{};
    put_little_endian(input, message);
    ::crypto_shorthash_siphash24(output.data(), input.data(), input.size(), key.data());
    return std::accumulate(output.rbegin(), output.rend(), std::uint64_t{0},
                           [](std::uint64_t value, unsigned char byte) { return value << 8U | byte; });
}

std::string to_text(const GameSeed& seed) {
    return seed.hidden ? "hidden" : stored_form(seed);
}

std::string stored_form(const GameSeed& seed) {
    if (!seed.key)
        return concat(seed.number);
    std::string digits;
    for (const unsigned char byte : *seed.key)
        digits += hex(byte, 2);
    return digits;
}

} // namespace brough
