// After its prefix, a code is base 64. Its bytes are the version of this layout, the length of the whole, the
// tier, the version of the rules, the seed and the name with a length before each, four bits for each action,
// and a check. A reply to someone's run has the turns and the gold of that run before its actions.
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

constexpr std::uint64_t plain_layout = 1;
constexpr std::uint64_t reply_layout = 2;
constexpr std::size_t count_bytes = 2;
constexpr int base64 = sodium_base64_VARIANT_ORIGINAL_NO_PADDING;
constexpr std::string_view base64_digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// An action is stored as its place here. The space fills the last byte of an odd number of actions.
constexpr std::string_view action_letters = " nesw123456789";
constexpr std::string_view small_letters = base64_digits.substr(26, 26);
constexpr std::size_t head_bytes = 3; ///< These hold the layout's version and the length.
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

std::string check_of(std::string_view bytes) {
    return bytes_of(hash_of(bytes), check_bytes);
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

/// Drops what wrapping, quoting and chat programs put inside a line, and all that cannot be seen.
std::string without_wrapping(std::string_view text) {
    constexpr std::u32string_view wrapping = U" \"'`<>\\\u00a0\u00ad\u2018\u2019\u201c\u201d";
    std::u32string characters = characters_of(text.substr(0, longest_code));
    std::erase_if(characters, [&](char32_t each) {
        return columns_of(each) == 0 || wrapping.find(each) != std::u32string::npos;
    });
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

/// What follows one prefix in some text. Its digits may run on into the next words, since spaces are dropped.
struct Candidate {
    std::string digits;
    std::string after; ///< This is the text from the first character that is not a digit.

    /// Returns how many bytes the code says that it has, or the fewest that any code has.
    std::size_t stated_size() const {
        const std::string head = from_base64(digits.substr(0, 4));
        const auto stated = head.size() < head_bytes ? 0 : number_in(head.substr(1));
        return std::max(head_bytes + check_bytes, static_cast<std::size_t>(stated));
    }

    std::string bytes() const { return from_base64(digits).substr(0, stated_size()); }
    bool is_cut_short() const { return bytes().size() < stated_size(); }

    bool is_sound() const {
        const std::string all = bytes();
        return !is_cut_short() &&
               all.ends_with(check_of(std::string_view{all}.substr(0, all.size() - check_bytes)));
    }

    /// Names the cause, for a code that is not sound.
    std::string fault() const {
        constexpr std::size_t telling_digits = 40; // So many digits of a code have letters of both cases.
        const std::string start = digits.substr(0, telling_digits);
        if (start.starts_with('a') && start == lower(start))
            return "the code was put in lower case; copy it again as it was";
        if (start.size() == telling_digits && start.find_first_of(small_letters) == std::string::npos)
            return "the code was put in capitals; copy it again as it was";
        if (!is_cut_short())
            return "the code is damaged: its check fails, so a part of it was changed, added or lost";
        if (after.empty())
            return "the code is cut short; copy the whole of it";
        return concat("the code is cut short at ", quote(clipped(after, 1)), "; copy the whole of it");
    }
};

/// Returns the first sound code in some text. If there is none, it returns the longest thing that begins as
/// a code does.
std::optional<Candidate> code_in(std::string_view pasted) {
    const std::string text = without_wrapping(pasted);
    const std::string folded_text = lower(text);
    std::optional<Candidate> longest;
    for (std::size_t at = 0; (at = folded_text.find(code_prefix, at)) != std::string::npos;) {
        at += code_prefix.size();
        const std::size_t end = std::min(text.find_first_not_of(base64_digits, at), text.size());
        Candidate candidate{text.substr(at, end - at), text.substr(end)};
        if (candidate.is_sound())
            return candidate;
        if (!longest || candidate.digits.size() > longest->digits.size())
            longest = std::move(candidate);
    }
    return longest;
}

Run run_in_fields(std::string_view bytes, bool is_reply) {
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
    Standing raced;
    for (int* count : {&raced.turns, &raced.score})
        *count = static_cast<int>(number_in(take(bytes, is_reply ? count_bytes : 0)));
    std::vector<std::string> actions;
    for (const char byte : bytes)
        for (const unsigned shift : {0U, 4U})
            if (const std::size_t place = static_cast<unsigned char>(byte) >> shift & 15U; place > 0)
                actions.emplace_back(1, place < action_letters.size() ? action_letters[place] : '?');
    Run run = finished_run(header, actions);
    if (is_reply)
        run.note_raced(raced);
    return run;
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
    if (header.seed.hidden)
        throw Refusal("a code holds its seed, which is still secret");
    const auto field = [](const std::string& bytes) { return bytes_of(bytes.size(), 1) + bytes; };
    const auto& key = header.seed.key;
    std::string fields = concat(
        static_cast<char>(header.tier), static_cast<char>(header.rules),
        field(key ? std::string{key->begin(), key->end()} : bytes_of(header.seed.number, sizeof(Seed))),
        field(header.player));
    const bool is_reply = run.raced() && !header.computer;
    if (is_reply)
        for (const int count : {run.raced().value().turns, run.raced().value().score})
            fields += bytes_of(static_cast<std::uint64_t>(count), count_bytes);
    const std::string letters = join(run.actions(), "") + ' ';
    for (std::size_t at = 0; at + 1 < letters.size(); at += 2)
        fields += bytes_of(action_letters.find(letters[at]) | action_letters.find(letters[at + 1]) << 4U, 1);

    std::string bytes = bytes_of(is_reply ? reply_layout : plain_layout, 1) +
                        bytes_of(head_bytes + fields.size() + check_bytes, 2) + fields;
    bytes += check_of(bytes);
    std::string digits(::sodium_base64_encoded_len(bytes.size(), base64), '\0');
    return concat(code_prefix, ::sodium_bin2base64(digits.data(), digits.size(),
                                                   reinterpret_cast<const unsigned char*>(bytes.data()),
                                                   bytes.size(), base64));
}

bool is_code(std::string_view text) {
    return code_in(text).has_value();
}

bool is_part_of_code(std::string_view text) {
    const auto code = code_in(text);
    return code && code->is_cut_short() && code->after.empty() && !code->digits.starts_with('a');
}

Run run_in_code(std::string_view text) {
    if (text.size() > longest_code)
        throw Error("the text is over the limit of ", longest_code, " bytes; paste only the code");
    const auto code = code_in(text);
    if (!code)
        throw Error(quote(text), " is not a code, which begins with ", quote(code_prefix));
    if (!code->is_sound())
        throw Error(code->fault());
    const std::string all = code->bytes();
    std::string_view bytes = std::string_view{all}.substr(0, all.size() - check_bytes);
    const std::uint64_t layout = number_in(take(bytes, head_bytes).substr(0, 1));
    if (layout != plain_layout && layout != reply_layout)
        throw Error("the code is from a newer brough; upgrade brough");
    try {
        return run_in_fields(bytes, layout == reply_layout);
    } catch (const Error& error) {
        throw Error("the code does not replay: ", error.what());
    }
}

} // namespace brough::journal
