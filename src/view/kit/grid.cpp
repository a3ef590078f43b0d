#include "brough/view/kit/grid.hpp"

#include "brough/core/text.hpp"

#include <algorithm>

namespace brough::view {
namespace {

bool all_fit(const Lines& lines, int width) {
    return std::ranges::all_of(lines, [&](const Line& line) { return width_of(line) <= width; });
}

} // namespace

int width_of(const Line& line) {
    int width = 0;
    for (const Span& span : line)
        width += cells_in(span.text);
    return width;
}

std::string text_of(const Line& line) {
    std::string text;
    for (const Span& span : line)
        text += span.text;
    text.erase(text.find_last_not_of(' ') + 1);
    return harmless(text);
}

std::string line_or_nothing(const Line& line) {
    return line.empty() ? "" : text_of(line) + '\n';
}

std::string text_of(const Lines& lines) {
    std::string text;
    for (const Line& line : lines)
        text += text_of(line) + '\n';
    return text;
}

Lines wrap(const Line& line, int width, int indent) {
    if (width_of(line) <= width)
        return {line};
    Lines lines(1);
    int used = 0;
    for (const Span& span : line) {
        const std::string text = ascii(span.text);
        for (std::string_view rest = text; !rest.empty();) {
            const auto longest = static_cast<std::size_t>(std::max(width - indent, 1));
            const std::string_view letters = rest.substr(0, std::min(rest.find(' '), longest));
            const std::string_view word = rest.substr(0, rest.find_first_not_of(' ', letters.size()));
            if (used > indent && !letters.empty() && used + length(letters) > width) {
                std::string& last = lines.back().back().text;
                last.erase(last.find_last_not_of(' ') + 1);
                lines.push_back({{pad_right("", indent)}});
                used = indent;
            }
            lines.back().push_back({std::string{word}, span.ink});
            used += length(word);
            rest.remove_prefix(word.size());
        }
    }
    return lines;
}

Lines wrap_each(Lines lines, int width) {
    if (all_fit(lines, width))
        return lines;
    Lines wrapped;
    for (const Line& line : lines)
        extend(wrapped, wrap(line, width));
    return wrapped;
}

Grid::Grid(Size size) : size_(size), cells_(index({0, size.height})) {}

void Grid::report(std::string_view problem, Point at) {
    if (fault_.empty())
        fault_ = concat("text is ", problem, " at column ", at.x, " of row ", at.y);
}

void Grid::paint(Point at, char glyph, Ink ink) {
    if (!size_.holds(at))
        return;
    Cell& cell = cells_[index(at)];
    if (cell.is_text)
        report("covered", at);
    cell = {is_printable(glyph) ? glyph : '?', ink, cell.paper};
}

void Grid::paint(Point at, std::string_view glyphs, Ink ink) {
    for (const char glyph : glyphs) {
        paint(at, glyph, ink);
        ++at.x;
    }
}

std::span<Cell> Grid::stretch(Point at, int width) {
    if (at.y < 0 || at.y >= size_.height)
        return {};
    const int left = std::clamp(at.x, 0, size_.width);
    const int right = std::clamp(at.x + width, left, size_.width);
    return std::span{cells_}.subspan(index({left, at.y}), static_cast<std::size_t>(right - left));
}

void Grid::fill(Point corner, Size size, char glyph, Ink ink, Paper paper) {
    // Most of a frame is filled several times over, and a row is copied far faster than it is filled.
    const int top = std::max(corner.y, 0);
    const int rows = std::min(corner.y + size.height, size_.height) - top;
    if (rows <= 0)
        return;
    const std::span<Cell> first = stretch({corner.x, top}, size.width);
    std::ranges::fill(first, Cell{is_printable(glyph) ? glyph : '?', ink, paper});
    for (int row = 1; row < rows; ++row)
        std::copy_n(first.data(), first.size(), first.data() + index({0, row}));
}

void Grid::fill(Point at, int width, std::string_view pattern, Ink ink, Paper paper) {
    std::size_t next = static_cast<std::size_t>(std::max(at.x, 0)) % pattern.size();
    for (Cell& cell : stretch(at, width)) {
        cell = {is_printable(pattern[next]) ? pattern[next] : '?', ink, paper};
        next = next + 1 == pattern.size() ? 0 : next + 1;
    }
}

void Grid::tint(Point corner, Size size, Paper paper) {
    for (Point at = corner; at.y < corner.y + size.height; ++at.y)
        for (Cell& cell : stretch(at, size.width))
            cell.paper = paper;
}

void Grid::write(Point at, std::string_view text, Ink ink) {
    write_until(size_.width, at, text, ink);
}

void Grid::write(Point at, const Line& line, int room) {
    const int end = std::min(at.x + room, size_.width);
    for (const Span& span : line)
        at.x = write_until(end, at, span.text, span.ink);
}

int Grid::write_until(int end, Point at, std::string_view text, Ink ink) {
    if (!std::ranges::all_of(text, is_printable))
        return write_until(end, at, ascii(text), ink);
    const bool on_grid = at.y >= 0 && at.y < size_.height;
    for (const char glyph : text) {
        if (on_grid && at.x >= 0 && at.x < end) {
            Cell& cell = cells_[index(at)];
            if (cell.is_text)
                report("covered", at);
            cell = {glyph, ink, cell.paper, glyph != ' '};
        } else if (glyph != ' ') {
            report("cut", at);
        }
        ++at.x;
    }
    return at.x;
}

void Grid::write_box(Point corner, const Lines& lines, Size room) {
    constexpr int shortest_stump = 12; // Wrapping the last row any narrower would break words.
    const auto write_rows = [&](const Lines& rows) {
        for (Point at = corner; const Line& row : rows) {
            write(at, row, room.width);
            ++at.y;
        }
    };
    if (length(lines) <= room.height && all_fit(lines, room.width))
        return write_rows(lines);
    Lines rows = wrap_each(lines, room.width);
    while (!rows.empty() && text_of(rows.back()).empty())
        rows.pop_back();
    if (length(rows) > room.height) {
        extend(overflow, lines);
        rows.resize(static_cast<std::size_t>(std::max(room.height, 1)));
        const int left = room.width - length(more_sign.text) - 1;
        rows.back() = left < shortest_stump ? Line{} : wrap(rows.back(), left).front();
        rows.back().push_back({pad_right("", room.width - length(more_sign.text) - width_of(rows.back()))});
        rows.back().push_back(more_sign);
    }
    write_rows(rows);
}

void Grid::set_ink(Point at, Ink ink) {
    if (size_.holds(at))
        cells_[index(at)].ink = ink;
}

std::string Grid::text() const {
    std::string text;
    for (int y = 0; y < size_.height; ++y) {
        for (int x = 0; x < size_.width; ++x)
            text += at({x, y}).plain_glyph();
        text.erase(text.find_last_not_of(' ') + 1);
        text += '\n';
    }
    return text;
}

} // namespace brough::view
