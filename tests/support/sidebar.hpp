#pragma once

#include <sstream>
#include <string>

/// Returns the text beside the board of an 80-column screen as a player reads it, with its rows run together.
inline std::string sidebar_of(const std::string& screen) {
    constexpr std::size_t first_column = 55;
    std::istringstream rows{screen};
    std::string text;
    for (std::string row; std::getline(rows, row);)
        if (const std::size_t start = row.find_first_not_of(' ', first_column); start != std::string::npos)
            text += row.substr(start, row.find_last_not_of(' ') + 1 - start) + ' ';
    return text;
}
