#include "brough/core/unicode.hpp"

#include "brough/core/text.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>

#include <utf8proc.h>

namespace brough {
namespace {

utf8proc_int32_t code_point(char32_t character) {
    return static_cast<utf8proc_int32_t>(character);
}

} // namespace

std::u32string characters_of(std::string_view utf8) {
    std::u32string characters;
    while (!utf8.empty()) {
        utf8proc_int32_t character = 0;
        const auto size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(utf8.data()),
                                           std::ssize(utf8), &character);
        characters += size > 0 ? static_cast<char32_t>(character) : replacement_character;
        utf8.remove_prefix(size > 0 ? static_cast<std::size_t>(size) : 1);
    }
    return characters;
}

std::string to_utf8(char32_t character) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    return {bytes.begin(), bytes.begin() + utf8proc_encode_char(code_point(character), bytes.data())};
}

std::string to_utf8(std::u32string_view characters) {
    std::string utf8;
    for (const char32_t character : characters)
        utf8 += to_utf8(character);
    return utf8;
}

char32_t lower(char32_t character) {
    return static_cast<char32_t>(utf8proc_tolower(code_point(character)));
}

std::string folded(std::string_view name) {
    utf8proc_uint8_t* bytes = nullptr;
    const auto size =
        utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(name.data()), std::ssize(name), &bytes,
                     static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD));
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner{bytes, std::free};
    return size < 0 ? lower(name) : std::string{bytes, bytes + size}; // A login need not be UTF-8.
}

bool is_letter(char32_t character) {
    const auto category = utf8proc_category(code_point(character));
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
}

bool is_control(char32_t character) {
    // Unicode's Bidi_Control property, which utf8proc does not carry.
    constexpr std::array<char32_t, 12> directional{0x061c, 0x200e, 0x200f, 0x202a, 0x202b, 0x202c,
                                                   0x202d, 0x202e, 0x2066, 0x2067, 0x2068, 0x2069};
    const auto category = utf8proc_category(code_point(character));
    return category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_ZL ||
           category == UTF8PROC_CATEGORY_ZP || std::ranges::binary_search(directional, character);
}

int columns_of(char32_t character) {
    return utf8proc_charwidth(code_point(character));
}

} // namespace brough
