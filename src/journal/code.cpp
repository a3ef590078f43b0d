// After its prefix, a code is base 64. Its bytes are the version of this layout, the length of the whole, the
// tier, the version of the rules, the seed and the name with a length before each, four bits for each action,
// and a check.
#include "brough/journal/code.hpp"

#include "brough/core/error.hpp"
#include "brough/core/hash.hpp"
#include "brough/core/unicode.hpp"
#include "brough/journal/race.hpp"

#include <algorithm>
#include <utility>

#include <sodium/utils.h>

namespace brough::journal {
namespace {

constexpr int layout_version = 1;
constexpr int base64 = sodium_base64_VARIANT_ORIGINAL_NO_PADDING;
constexpr std::string_view base64_digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// An action is stored as its place here. The space fills the last byte of an odd number of actions.
constexpr std::string_view action_letters = " nesw123456789";
constexpr std::size_t check_bytes = 4;

std::string bytes_of(std::uint64_t number, std::size_t count) {
    std::string bytes;
    for (; bytes.size() < count; number >>= 8U)
        bytes += static_cast<char>(number & 0xffU);
    return bytes;
}

std::uint64_t number_in(std::string_view bytes) {
    std::uint64_t number = 0;
    for (std::size_t index = bytes.size(); index > 0; --index)
        number = number << 8U | static_cast<unsigned char>(bytes[index - 1]);
    return number;
}

/// Removes some bytes from the front of a code, and returns them.
std::string_view take(std::string_view& bytes, std::size_t count) {
    if (bytes.size() < count)
        throw Error("a field runs past its end");
    return std::exchange(bytes, bytes.substr(count)).substr(0, count);
}

std::string_view take_field(std::string_view& bytes) {
    return take(bytes, static_cast<std::size_t>(number_in(take(bytes, 1))));
}

/// Drops what wrapping, quoting and chat programs put in and around a line.
std::string without_wrapping(std::string_view text) {
    constexpr std::u32string_view wrapping = U" \t\r\n\"'`<>\\\u00a0\u200b\ufeff\u2018\u2019\u201c\u201d";
    std::u32string characters = characters_of(text.substr(0, longest_code));
    std::erase_if(characters, [&](char32_t each) { return wrapping.find(each) != std::u32string::npos; });
    return to_utf8(characters);
}

/// Decodes as many whole bytes as some digits hold.
std::string from_base64(std::string digits) {
    std::string bytes(digits.size() + 3, '\0');
    const std::size_t whole = digits.size() * 3 / 4;
    digits.resize((digits.size() + 3) / 4 * 4, base64_digits.front());
    const int status = ::sodium_base642bin(reinterpret_cast<unsigned char*>(bytes.data()), bytes.size(),
                                           digits.data(), digits.size(), nullptr, nullptr, nullptr, base64);
    return bytes.substr(0, status == 0 ? whole : 0);
}

std::string digits_in(std::string_view text) {
    std::string digits = without_wrapping(text).substr(code_prefix.size());
    digits.erase(digits.find_last_not_of(".,") + 1); // The code may have ended a sentence.
    return digits;
}

bool is_cut_short(std::string_view bytes) {
    return bytes.size() < 3 || bytes.size() < number_in(bytes.substr(1, 2));
}

Run run_in_fields(std::string_view bytes) {
    Header header;
    header.tier = static_cast<int>(number_in(take(bytes, 1)));
    header.rules = static_cast<int>(number_in(take(bytes, 1)));
    if (header.rules > newest_rules(Mode::dungeon))
        throw Error("rules ", header.rules, " are newer than this brough knows; upgrade brough");
    const std::string_view seed = take_field(bytes);
    header.seed = seed.size() > sizeof(Seed) ? GameSeed::secret(number_in(seed.substr(0, sizeof(Seed))),
                                                                number_in(seed.substr(sizeof(Seed))))
                                             : GameSeed{number_in(seed)};
    header.player = take_field(bytes);
    if (!is_player_name(header.player))
        throw Error(quote(header.player), " is not a player's name");
    std::vector<std::string> actions;
    for (const char byte : bytes)
        for (const unsigned shift : {0U, 4U})
            if (const std::size_t place = static_cast<unsigned char>(byte) >> shift & 15U; place > 0)
                actions.emplace_back(1, place < action_letters.size() ? action_letters[place] : '?');
    return finished_run(header, actions);
}

} // namespace

void check_raceable(const Run& run) {
    if (run.header().mode != Mode::dungeon)
        throw Refusal("only the dungeon can be raced, and that run is a ", name(run.header().mode));
    if (!run.over())
        throw Refusal("that run is not over, so it cannot be raced yet");
    if (run.actions().empty() || length(run.actions()) > longest_race)
        throw Refusal("a run to race against must have from 1 to ", longest_race, " turns");
}

std::string code_of(const Run& run) {
    check_raceable(run);
    const Header& header = run.header();
    const auto field = [](const std::string& bytes) { return bytes_of(bytes.size(), 1) + bytes; };
    const auto& key = header.seed.key;
    std::string fields = concat(
        static_cast<char>(header.tier), static_cast<char>(header.rules),
        field(key ? std::string{key->begin(), key->end()} : bytes_of(header.seed.number, sizeof(Seed))),
        field(header.player));
    const std::string letters = join(run.actions(), "") + ' ';
    for (std::size_t at = 0; at + 1 < letters.size(); at += 2)
        fields += bytes_of(action_letters.find(letters[at]) | action_letters.find(letters[at + 1]) << 4U, 1);

    std::string bytes = bytes_of(layout_version, 1) + bytes_of(3 + fields.size() + check_bytes, 2) + fields;
    bytes += bytes_of(hash_of(std::string_view{bytes}), check_bytes);
    std::string digits(::sodium_base64_encoded_len(bytes.size(), base64), '\0');
    return concat(code_prefix, ::sodium_bin2base64(digits.data(), digits.size(),
                                                   reinterpret_cast<const unsigned char*>(bytes.data()),
                                                   bytes.size(), base64));
}

bool is_code(std::string_view text) {
    return lower(without_wrapping(text)).starts_with(code_prefix);
}

bool is_part_of_code(std::string_view text) {
    return is_code(text) && is_cut_short(from_base64(digits_in(text)));
}

Run run_in_code(std::string_view text) {
    if (text.size() > longest_code)
        throw Error("the code is over the limit of ", longest_code, " bytes");
    if (!is_code(text))
        throw Error(quote(text), " is not a code, which begins with ", quote(code_prefix));
    const std::string digits = digits_in(text);
    if (const std::size_t at = digits.find_first_not_of(base64_digits); at != std::string::npos)
        throw Error("the code is damaged: it holds ", quote(clipped(digits.substr(at), 1)),
                    ", which no code does");
    const std::string all = from_base64(digits);
    if (is_cut_short(all) || all.size() < 3 + check_bytes)
        throw Error("the code is cut short; copy the whole of it");
    std::string_view rest = all;
    std::string_view bytes = take(rest, all.size() - check_bytes);
    if (rest != bytes_of(hash_of(bytes), check_bytes))
        throw Error("the code is damaged: its check fails, so a character was changed or added");
    if (number_in(take(bytes, 3).substr(0, 1)) != layout_version)
        throw Error("the code is from a newer brough; upgrade brough");
    try {
        return run_in_fields(bytes);
    } catch (const Error& error) {
        throw Error("the code does not replay: ", error.what());
    }
}

} // namespace brough::journal
