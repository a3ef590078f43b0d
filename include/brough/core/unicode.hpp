#pragma once

#include <string>
#include <string_view>

namespace brough {

/// This character stands for each byte that is not valid UTF-8.
inline constexpr char32_t replacement_character = 0xfffd;

std::u32string characters_of(std::string_view utf8);
std::string to_utf8(std::u32string_view characters);
std::string to_utf8(char32_t character);

char32_t lower(char32_t character);
/// Returns the form in which names are compared. It is the same for names that differ only in letter case, or
/// in how an accent is encoded.
std::string folded(std::string_view name);

bool is_letter(char32_t character);
/// True for a character that commands a terminal, breaks a line or turns the direction of text.
bool is_control(char32_t character);
/// Returns how many columns a terminal gives a character: 0, 1 or 2.
int columns_of(char32_t character);

} // namespace brough
