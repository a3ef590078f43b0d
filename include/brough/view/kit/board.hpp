#pragma once

#include "brough/core/tile_set.hpp"
#include "brough/view/kit/frame.hpp"

#include <functional>

namespace brough::view {

/// The layout of the 9x9 board and the text around it on a terminal. The dungeon and the chase share it.
class Board {
public:
    explicit Board(Size terminal);

    const Frame& frame() const { return frame_; }
    bool small() const { return frame_.small(); }
    /// True if a tile has room for a drawing.
    bool large() const { return frame_.tile.height > 2; }
    Size sidebar_size() const;

    /// Returns the cell that holds a tile's glyph. Unless the board is small, the tile also has two cells on
    /// each side of that cell, and a row below it.
    Point spot(Point tile) const;
    /// Returns the tile under a cell, which may be a tile of the outer wall.
    std::optional<Point> tile_at(Point cell) const;

    Point corner_of(Point tile) const;

    /// Draws walls and floor. Floor tiles are dotted like a chessboard, so that parity can be seen.
    void draw_terrain(Grid& grid, TileSet floor, Ink wall = Ink::wall) const;
    /// Blanks a tile of floor, before something is drawn on it.
    void clear(Grid& grid, Point tile) const;
    /// Draws a picture in place of all the tiles.
    void cover(Grid& grid, const Lines& picture) const;
    /// Paints a sign, centred on a tile's glyph.
    void mark(Grid& grid, Point tile, std::string_view text, Ink ink) const;
    /// Writes on the row of a tile's glyph, starting `column` cells to the right of the glyph.
    void write(Grid& grid, Point tile, int column, const Line& line) const;
    /// Writes in the middle of a tile's last row. It does nothing on a small board, whose tiles have one row.
    void write_below(Grid& grid, Point tile, const Line& line) const;
    /// Changes the ink of a tile's glyph and of the cell on each side.
    void highlight(Grid& grid, Point tile, Ink ink) const;

    struct Text {
        Line heading;
        Lines sidebar;
        Line status;  ///< A small board shows this line below it, for what its sidebar cannot hold.
        Line signs{}; ///< A larger board shows this legend below it.
        Line news;
    };
    void draw_text(Grid& grid, const Text& text, const Chrome& chrome) const;

private:
    void draw_beside(Grid& grid, const Text& text, const Chrome& chrome) const;
    void draw_below(Grid& grid, const Text& text, const Chrome& chrome) const;

    Frame frame_;
    Point corner_;
    Size size_;
};

/// Returns the one of - | / and \ that best shows travel along an offset.
char stroke(Point step);
/// Returns one of ^ > v and <.
char arrow(Direction direction);

/// Returns a label and its value, for a heading.
Line figure(std::string_view label, const std::string& value, Ink ink, bool tight);
/// Returns a bar such as "2hp oo.", which is two hit points out of three.
Line health_bar(int hp, int most);
/// Returns a symbol and its meaning, as a row of a legend.
Line legend_row(const Line& symbol, std::string_view meaning);
/// Reads out one row of a picture. The first press of the key reads the player's row, and each further press
/// reads the next row south. `name_of` names the glyphs other than `#`, `.`, `@` and `$`.
std::string speak_row(const std::vector<std::string>& picture, int presses,
                      const std::function<std::string_view(char)>& name_of);

/// Says where `to` lies from `from`, as in "2 north 1 east" or "here".
std::string bearing(Point from, Point to);

} // namespace brough::view
