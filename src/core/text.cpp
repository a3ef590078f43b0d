#include "brough/core/text.hpp"

#include "brough/core/unicode.hpp"

#include <algorithm>

namespace brough {
namespace {

std::string spaces(int count) {
    std::string text;
    text.resize(static_cast<std::size_t>(std::max(count, 0)), ' ');
    return text;
}

bool is_plain(std::string_view text) {
    return std::ranges::all_of(text, is_printable);
}

std::string masked(std::string_view text, bool (*unfit)(char32_t)) {
    if (is_plain(text))
        return std::string{text};
    std::u32string characters = characters_of(text);
    std::ranges::replace_if(characters, unfit, U'?');
    return to_utf8(characters);
}

} // namespace

std::string lower(std::string_view text) {
    std::string result{text};
    for (char& c : result)
        c = lower(c);
    return result;
}

std::string capitalised(std::string_view text) {
    std::string result{text};
    if (!result.empty() && result[0] >= 'a' && result[0] <= 'z')
        result[0] = static_cast<char>(result[0] - 'a' + 'A');
    return result;
}

std::string_view trim(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const std::size_t first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos)
        return {};
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::string_view without_bom(std::string_view text) {
    constexpr std::string_view bom = "\xef\xbb\xbf";
    return text.starts_with(bom) ? text.substr(bom.size()) : text;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (;;) {
        const std::size_t end = text.find(separator);
        parts.push_back(text.substr(0, end));
        if (end == std::string_view::npos)
            return parts;
        text.remove_prefix(end + 1);
    }
}

std::vector<std::string_view> items_in(std::string_view text, char separator) {
    return text.empty() ? std::vector<std::string_view>{} : split(text, separator);
}

std::string ascii(std::string_view text) {
    return masked(text, [](char32_t character) { return character < ' ' || character > '~'; });
}

std::string harmless(std::string_view text) {
    return masked(
        text, [](char32_t character) { return is_control(character) || character == replacement_character; });
}

int cells_in(std::string_view text) {
    return is_plain(text) ? length(text) : length(characters_of(text));
}

std::string clipped(std::string_view text, int characters) {
    return to_utf8(characters_of(text).substr(0, static_cast<std::size_t>(characters)));
}

std::string shortened(std::string_view text, int characters) {
    return cells_in(text) <= characters ? std::string{text} : clipped(text, characters - 2) + "..";
}

std::string quote(std::string_view text) {
    constexpr int longest = 40;
    return concat('"', harmless(clipped(text, longest)), cells_in(text) > longest ? "..." : "", '"');
}

std::string in_column(std::string_view text, int width) {
    return pad_right(concat(text, ' '), width);
}

std::string pad_right(std::string_view text, int width) {
    return concat(text, spaces(width - cells_in(text)));
}

std::string pad_left(std::string_view text, int width) {
    return concat(spaces(width - cells_in(text)), text);
}

std::string with_article(std::string_view noun) {
    return concat(noun.find_first_of("aeiou") == 0 ? "an " : "a ", noun);
}

std::string mean_of(long long total, int count) {
    const long long tenths = (10 * total + count / 2) / count;
    return concat(tenths / 10, '.', tenths % 10);
}

std::string listed(std::span<const std::string> parts, std::string_view conjunction) {
    if (parts.size() < 2)
        return join(parts, "");
    return concat(join(parts.first(parts.size() - 1), ", "), ' ', conjunction, ' ', parts.back());
}

std::string counted(int count, std::string_view noun) {
    return concat(count, ' ', noun, count == 1 ? "" : "s");
}

std::string hex(unsigned long long value, int digits) {
    std::string text = spaces(digits);
    for (auto digit = text.rbegin(); digit != text.rend(); ++digit, value /= 16)
        *digit = "0123456789abcdef"[value % 16];
    return text;
}

} // namespace brough
