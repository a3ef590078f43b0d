#pragma once

#include "brough/core/random.hpp"

#include <array>
#include <optional>
#include <string>

namespace brough {

/// The seed of a whole run, as a player sees it: a number, or a key of 128 bits.
///
/// The streams of a number come from it by steps that can be run backwards, so one map gives it away. A seed
/// that must stay secret is therefore a key, whose streams come from it through SipHash.
struct GameSeed {
    using Key = std::array<unsigned char, 16>;

    constexpr GameSeed(Seed value = 0) : number(value) {}
    static GameSeed secret(std::uint64_t first_half, std::uint64_t second_half);

    /// Reads a decimal number below 2^64, or a key of 32 hexadecimal digits.
    static std::optional<GameSeed> parse(std::string_view text);

    /// Returns the seed of one random stream. The purpose may be any values that can be hashed.
    template <typename... Purpose>
    Seed derive(const Purpose&... purpose) const {
        const std::uint64_t plain = hash_of(number, purpose...);
        return key ? keyed_hash(*key, plain) : plain;
    }

    /// Returns a seed that has the same key, if there is one, and deals another game.
    GameSeed with_number(Seed other) const {
        GameSeed seed = *this;
        seed.number = other;
        return seed;
    }

    friend bool operator==(const GameSeed& one, const GameSeed& other) {
        return one.number == other.number && one.key == other.key;
    }

    Seed number; ///< It is 0 in a key that has been drawn or typed.
    std::optional<Key> key{};
    bool hidden = false; ///< A host is keeping it secret. It deals its game as usual, but it has no text.

private:
    static std::uint64_t keyed_hash(const Key& key, std::uint64_t message);
};

/// Returns a seed's digits, or the word "hidden".
std::string to_text(const GameSeed& seed);
/// Returns a seed's digits even if it is hidden. It is for storing a seed, and never for showing one.
std::string stored_form(const GameSeed& seed);

/// What an error message says that a seed may be.
inline constexpr std::string_view seed_forms =
    "a decimal number from 0 to 18446744073709551615, or 32 hexadecimal digits";

} // namespace brough
