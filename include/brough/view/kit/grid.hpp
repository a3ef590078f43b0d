#pragma once

#include "brough/core/geometry.hpp"
#include "brough/view/kit/theme.hpp"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace brough::view {

struct Span {
    std::string text;
    Ink ink = Ink::text;
};

/// Text in several inks.
using Line = std::vector<Span>;
using Lines = std::vector<Line>;

int width_of(const Line& line);
/// The line without its inks, and with no control character.
std::string text_of(const Line& line);
/// The same with a newline, unless the line is empty.
std::string line_or_nothing(const Line& line);
/// Each line followed by a newline.
std::string text_of(const Lines& lines);
/// Breaks a line at spaces, for the screen. Continuations are indented.
Lines wrap(const Line& line, int width, int indent = 0);

template <typename Item>
void extend(std::vector<Item>& items, const std::vector<Item>& more) {
    items.insert(items.end(), more.begin(), more.end());
}

struct Cell {
    char glyph = ' ';
    Ink ink = Ink::text;

    friend bool operator==(Cell, Cell) = default;
};

/// A screenful of cells. Drawing is clipped at the edges, and only printable ASCII gets in, so no
/// text from a user or a file can carry a control character to a terminal.
class Grid {
public:
    explicit Grid(Size size = {});

    void put(Point at, char glyph, Ink ink);
    void put(Point at, std::string_view text, Ink ink = Ink::text);
    /// Draws at most `room` cells of a line.
    void put(Point at, const Line& line, int room);
    void fill(Point corner, Size size, char glyph, Ink ink);
    void set_ink(Point at, Ink ink);

    Size size() const { return size_; }
    /// The cell at a point on the grid.
    Cell at(Point point) const { return cells_[index(point)]; }
    std::span<const Cell> row(int y) const { return std::span{cells_}.subspan(index({0, y}), index({0, 1})); }
    /// The glyphs, a row a line, without trailing spaces.
    std::string text() const;

    std::optional<Point> cursor; ///< Hidden if absent.

private:
    std::size_t index(Point point) const {
        const int number = point.y * size_.width + point.x;
        return static_cast<std::size_t>(number);
    }

    Size size_;
    std::vector<Cell> cells_;
};

} // namespace brough::view
