// Lines of text as people's editors save them, which may end in LF, CR LF or CR alone.
#pragma once

#include "brough/core/text.hpp"

namespace brough {

/// Removes the first line and its end from some text, and returns the line. It returns nothing, and leaves
/// the text as it is, if no line ends there.
inline std::optional<std::string_view> take_line_from(std::string_view& text) {
    const std::size_t end = text.find_first_of("\r\n");
    if (end == std::string_view::npos)
        return std::nullopt;
    const std::string_view line = text.substr(0, end);
    text.remove_prefix(end + (text.substr(end).starts_with("\r\n") ? 2 : 1));
    return line;
}

/// Splits the text of a file into its lines, without any byte order mark.
inline std::vector<std::string_view> lines_in(std::string_view text) {
    std::vector<std::string_view> lines;
    text = without_bom(text);
    while (const auto line = take_line_from(text))
        lines.push_back(*line);
    lines.push_back(text);
    return lines;
}

} // namespace brough
