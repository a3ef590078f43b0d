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

/// A span that can be a constant.
struct Symbol {
    std::string_view text;
    Ink ink;

    operator Span() const { return {std::string{text}, ink}; }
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
Lines wrap_each(Lines lines, int width);

template <typename Item>
void extend(std::vector<Item>& items, const std::vector<Item>& more) {
    items.insert(items.end(), more.begin(), more.end());
}

struct Cell {
    char glyph = ' ';
    Ink ink = Ink::text;

    friend bool operator==(Cell, Cell) = default;
};

/// Ends text that has been cut short. The key opens a page with the whole of it.
inline constexpr Symbol more_sign{"[Tab: more]", Ink::key};

/// A screenful of cells. Only printable ASCII gets in, so no text from a user or a file can carry a control
/// character to a terminal. The grid also notices text that is lost, which tests treat as a failure.
class Grid {
public:
    explicit Grid(Size size = {});

    // Pictures are painted in layers, and may cover one another.
    void paint(Point at, char glyph, Ink ink);
    void paint(Point at, std::string_view glyphs, Ink ink);
    /// Paints a rectangle, and so removes on purpose any text that was there.
    void fill(Point corner, Size size, char glyph, Ink ink);

    // Text is written, and must be neither covered nor cut.
    void write(Point at, std::string_view text, Ink ink = Ink::text);
    /// The line must fit in `room` cells.
    void write(Point at, const Line& line, int room);
    /// Wraps lines into a box. If they do not fit, the box ends in `more_sign`, and they go to `overflow`.
    void write_box(Point corner, const Lines& lines, Size room);

    void set_ink(Point at, Ink ink);

    Size size() const { return size_; }
    /// The cell at a point on the grid.
    Cell at(Point point) const { return cells_[index(point)]; }
    std::span<const Cell> row(int y) const { return std::span{cells_}.subspan(index({0, y}), index({0, 1})); }
    /// The glyphs, a row a line, without trailing spaces.
    std::string text() const;

    /// Describes the first text that was cut or covered with no sign; empty if there is none.
    const std::string& fault() const { return fault_; }

    std::optional<Point> cursor; ///< Hidden if absent.
    Lines overflow;              ///< The whole of each text that ends in `more_sign`.

private:
    void write_ascii(Point at, std::string_view text, Ink ink, int end);
    void report(std::string_view problem, Point at);
    std::size_t index(Point point) const {
        const int number = point.y * size_.width + point.x;
        return static_cast<std::size_t>(number);
    }

    Size size_;
    std::vector<Cell> cells_;
    std::vector<std::uint8_t> holds_text_;
    std::string fault_;
};

} // namespace brough::view
