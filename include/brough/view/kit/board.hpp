#pragma once

#include "brough/core/tile_set.hpp"
#include "brough/view/kit/frame.hpp"

#include <functional>

namespace brough::view {

/// Where the 9x9 board of the dungeon and the chase, and the text around it, go on a terminal.
class Board {
public:
    explicit Board(Size terminal);

    const Frame& frame() const { return frame_; }
    bool small() const { return frame_.small(); }
    /// True if a tile has room for a drawing.
    bool large() const { return frame_.tile.height > 2; }
    Size sidebar_size() const;

    /// The cell that holds a tile's glyph. Unless the board is small, a tile also has two cells to
    /// either side of that and a row below.
    Point spot(Point tile) const;
    /// The tile under a cell, the outer ring included.
    std::optional<Point> tile_at(Point cell) const;

    Point corner_of(Point tile) const;

    /// Every other tile of floor has a dot, so that parity can be seen.
    void draw_terrain(Grid& grid, TileSet floor, Ink wall = Ink::wall) const;
    /// Makes room on a tile of floor for something that stands there.
    void clear(Grid& grid, Point tile) const;
    /// Puts a picture in place of all the tiles.
    void cover(Grid& grid, const Lines& picture) const;
    /// Paints a sign, centred on a tile's glyph.
    void mark(Grid& grid, Point tile, std::string_view text, Ink ink) const;
    /// Writes on the row of a tile's glyph, starting so many columns from it.
    void write(Grid& grid, Point tile, int column, const Line& line) const;
    /// Writes in the middle of a tile's last row, which a small board does not have.
    void write_below(Grid& grid, Point tile, const Line& line) const;
    /// Re-inks a tile's glyph and the cell on either side.
    void highlight(Grid& grid, Point tile, Ink ink) const;

    struct Text {
        Line heading;
        Lines sidebar;
        Line status;  ///< Under a small board, for what its sidebar has no room for.
        Line signs{}; ///< Under any other board, for what its signs mean.
        Line news;
    };
    void draw_text(Grid& grid, const Text& text, const Surround& surround) const;

private:
    void draw_beside(Grid& grid, const Text& text, const Surround& surround) const;
    void draw_below(Grid& grid, const Text& text, const Surround& surround) const;

    Frame frame_;
    Point corner_;
    Size size_;
};

/// The character that best shows travel along an offset: one of - | / and \ .
char stroke(Point step);
/// One of ^ > v and <.
char arrow(Direction direction);

/// A label and its value, for a heading.
Line figure(std::string_view label, const std::string& value, Ink ink, bool tight);
/// "2hp oo." for two hit points of three.
Line health_bar(int hp, int most);
/// A row of a legend.
Line legend_row(const Line& symbol, std::string_view meaning);
/// One row of a picture in words, for the `presses`-th press in a row of the key that asks: first the
/// player's, and then each further south. Glyphs other than `#`, `.`, `@` and `$` are named by `name_of`.
std::string speak_row(const std::vector<std::string>& picture, int presses,
                      const std::function<std::string_view(char)>& name_of);

/// "2 north 1 east", or "here".
std::string bearing(Point from, Point to);

} // namespace brough::view
