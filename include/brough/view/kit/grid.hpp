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

/// A `Span` that can be a compile-time constant.
struct Symbol {
    std::string_view text;
    Ink ink;

    operator Span() const { return {std::string{text}, ink}; }
};

/// One line of text, in several inks.
using Line = std::vector<Span>;
using Lines = std::vector<Line>;

int width_of(const Line& line);
/// Returns the line as plain text, with control characters made harmless.
std::string text_of(const Line& line);
/// Returns the line as plain text with a newline, or nothing for an empty line.
std::string line_or_nothing(const Line& line);
/// Returns the lines as plain text, each followed by a newline.
std::string text_of(const Lines& lines);
/// Breaks a line at spaces to fit a width. The lines after the first are indented.
Lines wrap(const Line& line, int width, int indent = 0);
Lines wrap_each(Lines lines, int width);

template <typename Item>
void extend(std::vector<Item>& items, const std::vector<Item>& more) {
    items.insert(items.end(), more.begin(), more.end());
}

/// The alignment lets a cell be copied as one word.
struct alignas(4) Cell {
    char glyph = ' ';
    Ink ink = Ink::text;
    Paper paper = Paper::none;
    bool is_text = false; ///< Paint must not cover it.

    /// Returns the glyph to show where there is no colour. A wall is then `#`, since its texture is too
    /// sparse.
    char plain_glyph() const { return ink == Ink::grain && paper >= Paper::first_wall ? '#' : glyph; }

    friend bool operator==(Cell, Cell) = default;
};

/// Ends text that has been cut short. The key opens a page with the whole of it.
inline constexpr Symbol more_sign{"[Tab: more]", Ink::key};

class Playhead;

/// A screenful of cells. Only printable ASCII gets in, so no text from a user or a file can carry a control
/// character to a terminal. The grid also notices text that is lost, which tests treat as a failure.
class Grid {
public:
    explicit Grid(Size size = {});

    // Paints part of a picture. Paint may cover other paint, but not text. Paint and text keep the paper.
    void paint(Point at, char glyph, Ink ink);
    void paint(Point at, std::string_view glyphs, Ink ink);
    /// Paints a rectangle. This is the one way to remove text on purpose.
    void fill(Point corner, Size size, char glyph, Ink ink, Paper paper = Paper::none);
    /// Fills part of a row with a pattern, which repeats from the grid's left edge.
    void fill(Point at, int width, std::string_view pattern, Ink ink, Paper paper);
    /// Changes the paper of a rectangle, and leaves its glyphs.
    void tint(Point corner, Size size, Paper paper);

    // Writes text. It is a fault if the text is later covered, or if it runs off the grid.
    void write(Point at, std::string_view text, Ink ink = Ink::text);
    /// Writes a line, which must fit in `room` cells.
    void write(Point at, const Line& line, int room);
    /// Wraps lines into a box. If they do not fit, the box ends in `more_sign` and the lines are added to
    /// `overflow`.
    void write_box(Point corner, const Lines& lines, Size room);

    void set_ink(Point at, Ink ink);

    Size size() const { return size_; }
    Cell at(Point point) const { return cells_[index(point)]; }
    std::span<const Cell> row(int y) const { return std::span{cells_}.subspan(index({0, y}), index({0, 1})); }
    /// Returns the glyphs as text, with a line for each row and no trailing spaces.
    std::string text() const;

    /// Describes the first text that was cut or covered without a sign. It is empty if there was none.
    const std::string& fault() const { return fault_; }

    std::optional<Point> cursor; ///< The cursor is hidden if this is empty.
    Lines overflow;              ///< The full version of each text that was cut short with `more_sign`.
    std::optional<int> tip_row;  ///< The row that a tip may cover, if it is not the usual one.
    /// Says how far the last turn has been shown. Without one, a turn is drawn as finished.
    Playhead* playhead = nullptr;

private:
    /// Returns the column that follows the text.
    int write_until(int end, Point at, std::string_view text, Ink ink);
    /// Returns those cells of a stretch of a row that are on the grid.
    std::span<Cell> stretch(Point at, int width);
    void report(std::string_view problem, Point at);
    std::size_t index(Point point) const {
        const int number = point.y * size_.width + point.x;
        return static_cast<std::size_t>(number);
    }

    Size size_;
    std::vector<Cell> cells_;
    std::string fault_;
};

} // namespace brough::view
