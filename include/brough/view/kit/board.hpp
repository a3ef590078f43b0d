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
    /// Returns the room beside the board that the chrome's notes and keys leave.
    Size sidebar_size(const Chrome& chrome = {}) const;

    /// Returns the cell that holds a tile's glyph.
    Point spot(Point tile) const;
    /// Returns the tile under a cell, which may be a tile of the outer wall.
    std::optional<Point> tile_at(Point cell) const;
    Point corner_of(Point tile) const;

    /// Draws walls and floor. Floor tiles are shaded and dotted like a chessboard, so that parity can be
    /// seen.
    void draw_terrain(Grid& grid, TileSet floor, Scenery scenery) const;
    /// Blanks a tile before something is drawn on it, and keeps its paper.
    void clear(Grid& grid, Point tile) const;
    void tint(Grid& grid, Point tile, Paper paper) const;
    /// Turns the two side walls red, as the jolt of being hurt. Moving the whole board would cost ten times
    /// the bytes.
    void jolt(Grid& grid) const;
    /// Paints the drawing for a symbol. It does nothing on a small board.
    void figure(Grid& grid, Point tile, std::string_view symbol, Ink ink, bool asleep = false) const;
    /// Paints a sign, centred on a tile's glyph.
    void mark(Grid& grid, Point tile, std::string_view text, Ink ink) const;
    /// Paints on the row of a tile's glyph, starting `column` cells to the right of the glyph.
    void inscribe(Grid& grid, Point tile, int column, const Line& line) const;
    /// Paints the two ends and the middle of a tile's last row. It does nothing on a small board.
    void footing(Grid& grid, Point tile, const Span& left, const Span& middle, const Span& right = {}) const;
    /// Changes the ink of a tile's glyph and of the cell on each side.
    void highlight(Grid& grid, Point tile, Ink ink) const;

    struct Text {
        Line heading; ///< It is above a small board, and in the top wall of any other.
        Line bar{};   ///< It is at the other end of the top wall.
        Lines sidebar;
        Line status{}; ///< A small board shows this line below it, for what its sidebar cannot hold.
        Line news;
        Line summary{}; ///< It replaces news that does not fit.
    };
    void draw_text(Grid& grid, const Text& text, const Chrome& chrome) const;

private:
    struct Margin;
    Margin margin_for(const Chrome& chrome) const;
    void draw_around_small(Grid& grid, const Text& text, const Chrome& chrome) const;

    Frame frame_;
    Size size_;
    Point corner_;
};

/// Returns hit points as pips, such as "ooo oo". Half a point is half a pip, which is `c`. If the pips need
/// more than `room` cells, the whole points are a digit.
std::string pips(int halves, int room);
/// Returns the symbol of the player's drawing, which is battered at the last hit point and a grave at none.
std::string_view players_figure(int hp);
/// Returns the player's hit points for a sidebar, as a row of blocks.
Line life_bar(int hp, int most);

/// Returns the one of - | / and \ that best shows travel along an offset.
char stroke(Point step);
/// Returns one of ^ > v and <.
char arrow(Direction direction);

/// Returns a label and its value, for a heading.
Line figure(std::string_view label, const std::string& value, Ink ink, bool tight);
/// Returns a bar such as "2hp oo.", which is two hit points out of three.
Line health_bar(int hp, int most);
/// Returns a symbol and its meaning, as a row of a legend.
Line legend_row(const Span& symbol, std::string_view meaning);
/// Reads out one row of a picture. The first press of the key reads the player's row, and each further press
/// reads the next row south. `name_of` names the glyphs other than `#`, `.`, `@` and `$`.
std::string speak_row(const std::vector<std::string>& picture, int presses,
                      const std::function<std::string_view(char)>& name_of);

/// Says where `to` lies from `from`, as in "2 north 1 east" or "here".
std::string bearing(Point from, Point to);

} // namespace brough::view
