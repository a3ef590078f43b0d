#pragma once

#include "brough/view/kit/grid.hpp"

namespace brough::view {

inline constexpr Size smallest_screen{40, 16};

/// The centred part of the terminal that a screen is drawn in, margins excluded.
struct Frame {
    Point corner;
    Size size;
    Size tile; ///< Cells to a tile of the board.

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
/// The hints that fit a width. The last is always kept; before it, the first come first.
Line key_line(KeyHints hints, int width);

/// What a screen adds around a game.
struct Surround {
    std::string corner{}; ///< Top right: the seed, say.
    Line note{};          ///< Follows what the game has to tell.
    bool quiet = false;   ///< The note stands alone.
    Lines panel{};        ///< Replaces the sidebar.
    std::string alert{};  ///< A lasting trouble.
    KeyHints keys{};
    Lines to_paste{};    ///< Whole lines under the note.
    std::string stake{}; ///< What the run could cost.
    Lines earlier{};     ///< Messages, the latest last, for wherever there is room.
};

/// The program's name and `heading` on the frame's first row, and the alert and keys on its last.
void draw_edges(Grid& grid, const Frame& frame, const Line& heading, const Surround& surround);

/// Rows of the frame that a page's lines can fill.
int page_rows(const Frame& frame);
Point page_corner(const Frame& frame);
/// A screen of text, which it wraps.
void draw_page(Grid& grid, const Line& heading, const Lines& lines, const Surround& surround);
/// A screen of wrapped text that the up and down keys scroll, from line `first` on.
void draw_scrolled_page(Grid& grid, const Line& heading, const Lines& lines, int first,
                        const Surround& surround);

/// A line from outside the screen, over the row of its alert.
void draw_tip(Grid& grid, std::string_view text);
void draw_too_small(Grid& grid, Size needed);

} // namespace brough::view
