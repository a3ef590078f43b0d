#pragma once

#include <charconv>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace brough {

/// Joins strings, characters, integers and values that have a `to_text` into one string.
template <typename... Parts>
std::string concat(const Parts&... parts) {
    std::string text;
    const auto append = [&text]<typename Part>(const Part& part) {
        if constexpr (std::is_integral_v<Part> && !std::is_same_v<Part, char>)
            text += std::to_string(part);
        else if constexpr (std::is_class_v<Part> && requires { to_text(part); })
            text += to_text(part);
        else
            text += part;
    };
    (append(parts), ...);
    return text;
}

template <typename Range>
std::string join(const Range& parts, std::string_view separator) {
    std::string text;
    std::string_view before;
    for (const auto& part : parts) {
        text += concat(before, part);
        before = separator;
    }
    return text;
}

/// Reads plain decimal digits and nothing else: no sign, space, prefix or overflow.
template <typename Number>
std::optional<Number> parse_decimal(std::string_view text) {
    Number number{};
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{} || stop != text.data() + text.size() || text.front() == '-')
        return std::nullopt;
    return number;
}

constexpr bool is_printable(char c) {
    return c >= ' ' && c <= '~';
}

constexpr char lower(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

std::string lower(std::string_view text);
std::string capitalised(std::string_view text);
std::string_view trim(std::string_view text);
std::string_view without_bom(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
/// Works like `split`, except that empty text gives no items.
std::vector<std::string_view> items_in(std::string_view text, char separator);

/// Replaces each character that is not printable ASCII with `?`, as the screen does.
std::string ascii(std::string_view text);
/// Replaces each control character, and each byte that is not UTF-8, with `?`.
std::string harmless(std::string_view text);
/// Returns the width of text on the screen, where each character takes one cell.
int cells_in(std::string_view text);
/// Cuts text to a number of characters.
std::string clipped(std::string_view text, int characters);
/// Cuts text to a number of characters, and ends it in two dots if anything was lost.
std::string shortened(std::string_view text, int characters);

/// Prepares untrusted text for an error message, by making it harmless, quoting it and limiting its length.
std::string quote(std::string_view text);

/// Pads text to the width of a column. Text that is too long for it is still followed by a space.
std::string in_column(std::string_view text, int width);

std::string pad_right(std::string_view text, int width);
std::string pad_left(std::string_view text, int width);

/// Lists items in English: "a", "a and b", "a, b and c".
std::string listed(std::span<const std::string> parts, std::string_view conjunction = "and");
/// Returns a count with its noun: "1 turn", "2 turns".
std::string counted(int count, std::string_view noun);

/// Puts "a" or "an" before a noun.
std::string with_article(std::string_view noun);

/// Formats `total / count` to the nearest tenth. The total must not be negative.
std::string mean_of(long long total, int count);

/// Returns the lowest `digits` hexadecimal digits of a value.
std::string hex(unsigned long long value, int digits);

/// Returns a container's size as an `int`, which is the type that coordinates and counts use.
template <typename Container>
constexpr int length(const Container& container) {
    return static_cast<int>(container.size());
}

} // namespace brough
