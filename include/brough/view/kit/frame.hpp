#pragma once

#include "brough/view/kit/grid.hpp"

namespace brough::view {

inline constexpr Size smallest_screen{40, 16};

/// The centred part of the terminal that a screen is drawn in, margins excluded.
struct Frame {
    Point corner;
    Size size;
    Size tile; ///< The size of one tile of the board, in cells.

    static Frame within(Size terminal);
    bool small() const { return tile.height == 1; }
    Point row(int number) const { return corner + Point{0, number}; }
};

struct KeyHint {
    std::string key;
    std::string label;
};

using KeyHints = std::vector<KeyHint>;

Line line_of(const KeyHint& hint);
/// Returns how many of the first hints fit a width, with `gap` cells between them.
std::size_t hints_within(std::span<const KeyHint> hints, int width, int gap = 2);
/// Lays out as many hints as fit the width. The last hint is always kept, and those just before it go first.
Line key_line(std::span<const KeyHint> hints, int width);

/// The text that a screen puts around a game.
struct Chrome {
    /// Text for a corner of the screen. Where room is short, it is cut at its first comma.
    std::string corner{};
    Line note{};         ///< A message that is shown after the game's news.
    bool quiet = false;  ///< If this is set, the note is shown without the news.
    Lines panel{};       ///< If this is not empty, it replaces the sidebar.
    std::string alert{}; ///< A lasting problem, such as a run that cannot be saved.
    KeyHints keys{};
    Lines to_paste{};    ///< Lines under the note that the player may want to copy.
    std::string stake{}; ///< What the player loses if this run is lost, such as a streak.
    Line race{};         ///< How the rival stands. On a small screen it must be brief.
    std::string hero{};  ///< Who is playing, if that is not the one who is looking.
};

/// Draws an alert. A long one loses its middle, because in an error that is usually a path and not the cause.
void draw_alert(Grid& grid, Point at, const std::string& alert, int width);
/// Draws the program's name and `heading` on the frame's first row, and the alert and the keys on its last
/// rows.
void draw_edges(Grid& grid, const Frame& frame, const Line& heading, const Chrome& chrome);

/// Returns the number of rows that a page's text can fill.
int page_rows(const Frame& frame);
Point page_corner(const Frame& frame);
/// Draws a page of text, and wraps the lines.
void draw_page(Grid& grid, const Line& heading, const Lines& lines, const Chrome& chrome);
/// Draws a page that the up and down keys scroll, starting at line `first`. The lines must already be
/// wrapped.
void draw_scrolled_page(Grid& grid, const Line& heading, const Lines& lines, int first, const Chrome& chrome);

/// Draws a message from outside the screen, such as the host's, over the row of the alert.
void draw_tip(Grid& grid, std::string_view text);
void draw_too_small(Grid& grid, Size needed);

} // namespace brough::view
