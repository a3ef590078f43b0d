// A change of colour costs 10 to 25 bytes, which is most of what a frame sends, so the painter avoids them.

#include "brough/term/painter.hpp"

#include <cstring>

#define NCURSES_NOMACROS
#include <curses.h>

namespace brough::term {
namespace {

using view::Cell;
using view::Grid;

/// ncurses reprints a gap of up to this many unchanged cells, in their old colours, rather than jump it.
constexpr std::size_t widest_reprinted_gap = 5;

/// Returns the length of the run of changed cells at the start of a row, including any short gaps inside it.
std::size_t changed_stretch(std::span<const Cell> now, std::span<const Cell> before) {
    std::size_t end = 0;
    for (std::size_t x = 0; x < now.size() && x <= end + widest_reprinted_gap; ++x)
        if (now[x] != before[x])
            end = x + 1;
    return end;
}

} // namespace

Painter::Painter(view::Theme theme, int colours) : theme_(theme) {
    for (short ink = 0; ink < view::ink_count; ++ink) {
        const view::Style style = style_of(static_cast<view::Ink>(ink), theme, colours);
        chtype look = (style.bold ? A_BOLD : A_NORMAL) | (style.reverse ? A_REVERSE : A_NORMAL);
        const auto pair = static_cast<short>(ink + 1);
        if (style.foreground != view::own_colour &&
            init_pair(pair, static_cast<short>(style.foreground), static_cast<short>(style.background)) == OK)
            look |= static_cast<chtype>(COLOR_PAIR(pair));
        pens_[static_cast<std::size_t>(ink)] = {static_cast<std::uint32_t>(look),
                                                style.reverse || style.background != view::own_colour};
    }
}

void Painter::paint(const Grid& grid) {
    if (painted_.size() != grid.size()) {
        werase(stdscr);
        painted_ = Grid{grid.size()};
    }
    std::uint32_t borrowed = A_NORMAL;
    for (int y = 0; y < grid.size().height; ++y) {
        const Cells now = grid.row(y);
        const Cells before = painted_.row(y);
        if (std::memcmp(now.data(), before.data(), now.size_bytes()) == 0)
            continue;
        for (std::size_t x = 0; x < now.size(); ++x) {
            if (now[x] == before[x])
                continue;
            const Cells stretch = now.subspan(x, changed_stretch(now.subspan(x), before.subspan(x)));
            wmove(stdscr, y, static_cast<int>(x));
            paint_stretch(stretch, borrowed);
            x += stretch.size();
        }
    }
    painted_ = grid;
}

/// A blank looks the same in most colours, so it keeps the colour of the glyph before it, which saves two
/// changes.
void Painter::paint_stretch(Cells cells, std::uint32_t& borrowed) const {
    for (const Cell cell : cells) {
        const Pen& own = pen_for(cell);
        if (cell.glyph != ' ' && !own.shows_on_space)
            borrowed = own.attributes;
        waddch(stdscr,
               static_cast<unsigned char>(cell.glyph) | (own.shows_on_space ? own.attributes : borrowed));
    }
}

} // namespace brough::term
