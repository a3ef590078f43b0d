#include "brough/term/sequences.hpp"

#include "brough/core/text.hpp"
#include "brough/core/unicode.hpp"

#include <algorithm>
#include <bit>

namespace brough::term {
namespace {

using ui::Key;

constexpr Reading unfinished{Reading::State::unfinished};
constexpr Reading broken{Reading::State::broken};
constexpr Reading nothing{};

constexpr Reading whole(std::optional<Key> key) {
    return {.key = key};
}

constexpr char ctrl(char letter) {
    return static_cast<char>(letter - 'A' + 1);
}

bool is_one_of(char byte, std::string_view bytes) {
    return bytes.find(byte) != std::string_view::npos;
}

Reading read_character(std::string_view bytes) {
    switch (bytes.front()) {
    case '\r':
    case '\n': return whole(Key{Key::Kind::enter});
    case '\b':
    case '\x7f': return whole(Key{Key::Kind::backspace});
    case ctrl('C'):
    case ctrl('D'): return whole(Key{Key::Kind::interrupt});
    case '\t': return whole(Key{Key::Kind::tab});
    case ctrl('L'): return whole(Key{Key::Kind::redraw});
    case ctrl('Z'): return whole(Key{Key::Kind::suspend});
    default: break;
    }
    // In UTF-8, a first byte starts with one set bit for each byte of the character, and later bytes with
    // one.
    const auto high_bits = [](char byte) { return std::countl_one(static_cast<unsigned char>(byte)); };
    if (bytes.size() > 1 && high_bits(bytes.back()) != 1)
        return broken;
    if (length(bytes) < high_bits(bytes.front()))
        return unfinished;
    const char32_t character = characters_of(bytes).front();
    return character == replacement_character || is_control(character) ? nothing
                                                                       : whole(Key{.character = character});
}

/// Returns the arrow that the byte `last` names, alone or with Shift or Ctrl. `names` lists the bytes for
/// north, east, south and west, and may go round again.
std::optional<Key> arrow(std::string_view parameters, char last, std::string_view names) {
    constexpr std::array<std::string_view, 9> modifiers{"", "1", "2", "5", "6", "1;1", "1;2", "1;5", "1;6"};
    if (!is_one_of(last, names) || std::ranges::find(modifiers, parameters) == modifiers.end())
        return std::nullopt;
    return Key{static_cast<Key::Kind>(names.find(last) % directions.size())};
}

/// Parses an SGR mouse report, `<0;x;y`, as a press of the left button.
std::optional<Key> click(std::string_view parameters) {
    const auto parts = split(parameters, ';');
    if (parts.size() != 3 || parts[0] != "<0")
        return std::nullopt;
    const auto x = parse_decimal<short>(parts[1]);
    const auto y = parse_decimal<short>(parts[2]);
    return x && y ? std::optional{Key{.kind = Key::Kind::click, .at = {*x - 1, *y - 1}}} : std::nullopt;
}

/// Reads what follows Esc O. "ACBD" are the arrows, "acbd" are rxvt's arrows with Ctrl, and "xvrt" are the
/// keypad's 8, 6, 2 and 4.
Reading read_shifted(std::string_view body) {
    if (body == "M")
        return whole(Key{Key::Kind::enter});
    if (body == "m")
        return whole(Key{.character = '-'});
    return whole(arrow(body.substr(0, body.size() - 1), body.back(), "ACBDacbdxvrt"));
}

/// Returns the key for a number in the kitty keyboard protocol, which has special numbers for the keypad.
std::optional<Key> numbered_key(char32_t number, bool with_ctrl) {
    constexpr char32_t first_special = 57344;
    constexpr char32_t keypad_zero = 57399;
    constexpr char32_t keypad_left = 57417;
    constexpr std::array keypad_arrows{Key::Kind::west, Key::Kind::east, Key::Kind::north, Key::Kind::south};
    constexpr std::string_view keypad = "0123456789./*-+\r";
    if (number >= keypad_left && number < keypad_left + keypad_arrows.size())
        return Key{keypad_arrows[number - keypad_left]};
    if (number >= keypad_zero && number < keypad_zero + keypad.size())
        number = static_cast<char32_t>(keypad[number - keypad_zero]);
    if (number == esc)
        return Key{Key::Kind::escape};
    if (number == 0 || number >= first_special || (with_ctrl && (number < 'a' || number > 'z')))
        return std::nullopt;
    return read_character(to_utf8(with_ctrl ? number - 'a' + 1 : number)).key;
}

/// Parses a kitty report, which is `number:shifted:latin;modifiers:motion` before a `u`, or
/// `1;modifiers:motion` before an arrow's letter.
std::optional<Key> reported_key(std::string_view parameters, char last) {
    constexpr unsigned shift = 1;
    constexpr unsigned control = 4;
    constexpr unsigned locks = 64 | 128;
    const auto field = [&](std::size_t part, std::size_t index, unsigned usual) {
        const auto parts = split(parameters, ';');
        const auto fields = split(part < parts.size() ? parts[part] : "", ':');
        return parse_decimal<unsigned>(index < fields.size() ? fields[index] : "").value_or(usual);
    };
    const unsigned modifiers = (field(1, 0, 1) - 1) & ~locks;
    const unsigned motion = field(1, 1, 1);
    const unsigned number = (modifiers & shift) != 0 ? field(0, 1, field(0, 0, 0)) : field(0, 0, 0);
    const unsigned latin = field(0, 2, 0);
    // A release counts whatever modifiers are down by then.
    const bool with_ctrl = (modifiers & control) != 0 && motion != 3;
    const bool ctrl_needs_latin = with_ctrl && (number < 'a' || number > 'z');
    std::optional<Key> key =
        last == 'u' ? numbered_key(ctrl_needs_latin ? latin : number, with_ctrl) : arrow("", last, "ACBD");
    if (!key || motion < 1 || motion > 3 || ((modifiers & ~(shift | control)) != 0 && motion != 3))
        return std::nullopt;
    key->motion = static_cast<Key::Motion>(motion);
    key->unshifted = last == 'u' ? field(0, 0, 0) : 0;
    key->latin = latin;
    return key;
}

/// Reads what follows Esc [. The small letters are rxvt's arrows with Shift.
Reading read_control(std::string_view body) {
    const std::string_view parameters = body.substr(0, body.size() - 1);
    if (body.back() == 'M')
        return whole(click(parameters));
    if (body.back() == 'u' && body.front() == '?')
        return whole(Key{Key::Kind::key_flags, parse_decimal<unsigned>(parameters.substr(1)).value_or(0)});
    if (body.back() == 'c' && body.front() == '>')
        return whole(Key{Key::Kind::identity,
                         parse_decimal<unsigned>(split(parameters.substr(1), ';').front()).value_or(0)});
    if (body == "O")
        return whole(Key{.kind = Key::Kind::focus_lost, .motion = Key::Motion::release});
    const bool with_lock = parameters.starts_with("1;") && parse_decimal<int>(parameters.substr(2)) > 64;
    if (body.back() == 'u' || with_lock || parameters.find(':') != std::string_view::npos)
        return whole(reported_key(parameters, body.back()));
    return whole(arrow(parameters, body.back(), "ACBDacbd"));
}

Reading read_ansi(std::string_view bytes) {
    const std::string_view body = bytes.substr(2);
    if (body.empty())
        return unfinished;
    if (bytes.starts_with("\x1b[200~"))
        return bytes.ends_with("\x1b[201~") ? nothing : unfinished;
    // This is an X10 mouse report.
    if (bytes.starts_with("\x1b[M") && static_cast<unsigned char>(body.back()) >= ' ')
        return body.size() < 4 ? unfinished : nothing;
    if (!is_printable(body.back()))
        return broken;
    if (bytes.starts_with("\x1b[[")) // This is a function key of the Linux console.
        return body.size() < 2 ? unfinished : nothing;
    if (body.back() < '@')
        return unfinished;
    return bytes[1] == 'O' ? read_shifted(body) : read_control(body);
}

/// Reads a terminal's reply, which ends at BEL or at Esc \. No reply begins with a small letter.
Reading read_reply(std::string_view body) {
    if (body.empty())
        return unfinished;
    if (body.back() == '\a')
        return nothing;
    return is_printable(body.back()) && (body.front() < 'a' || body.front() > 'z') ? unfinished : broken;
}

Reading read_by_shape(std::string_view bytes) {
    if (bytes.front() != esc)
        return read_character(bytes);
    if (bytes.size() == 1)
        return unfinished;
    if (is_ansi(bytes))
        return read_ansi(bytes);
    if (is_one_of(bytes[1], "]P_"))
        return read_reply(bytes.substr(2));
    if (is_one_of(bytes.back(), "\x1b\x03"))
        return broken;
    if (is_one_of(bytes[1], "()")) // This selects a character set, or is Alt and a bracket.
        return bytes.size() == 2 ? unfinished : Reading{is_one_of(bytes[2], "0AB") ? nothing : broken};
    return {read_character(bytes.substr(1)).state}; // The game ignores Alt with a key.
}

} // namespace

std::u32string paste_in(std::string_view bytes) {
    constexpr std::string_view start = "\x1b[200~";
    if (!bytes.starts_with(start))
        return {};
    std::u32string characters =
        characters_of(bytes.substr(start.size(), std::min(bytes.size() - 2 * start.size(), longest_paste)));
    std::erase_if(characters, is_control);
    return characters;
}

bool is_ansi(std::string_view bytes) {
    return bytes.starts_with("\x1b[") || bytes.starts_with("\x1bO");
}

Reading read_sequence(std::string_view bytes, std::span<const Spelling> spellings) {
    if (const auto same = std::ranges::find(spellings, bytes, &Spelling::bytes); same != spellings.end())
        return {.key = same->key, .spelled = true};
    if (std::ranges::any_of(spellings, [&](const Spelling& each) { return each.bytes.starts_with(bytes); }))
        return unfinished;
    // These bytes were waiting only to match a terminfo key. They match none, so they cannot be read by
    // shape.
    const std::string_view before = bytes.substr(0, bytes.size() - 1);
    if (!before.empty() && read_by_shape(before).state != Reading::State::unfinished)
        return broken;
    return read_by_shape(bytes);
}

} // namespace brough::term
