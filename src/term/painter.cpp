// A change of colour costs 10 to 25 bytes, which is most of what a frame sends, so the painter avoids them.

#include "brough/term/painter.hpp"

#include <algorithm>
#include <cstring>

#define NCURSES_NOMACROS
#include <curses.h>

namespace brough::term {
namespace {

using view::Cell;
using view::Grid;

/// ncurses reprints a gap of up to this many unchanged cells, in their old colours, rather than jump it.
constexpr std::size_t widest_reprinted_gap = 5;

/// A `chtype` has eight bits for its colour pair.
constexpr int most_pairs = 256;

/// Returns the length of the run of changed cells at the start of a row, including any short gaps inside it.
std::size_t changed_stretch(std::span<const Cell> now, std::span<const Cell> before) {
    std::size_t end = 0;
    for (std::size_t x = 0; x < now.size() && x <= end + widest_reprinted_gap; ++x)
        if (now[x] != before[x])
            end = x + 1;
    return end;
}

} // namespace

Painter::Painter(view::Theme theme, int colours)
    : theme_(theme), colours_(theme == view::Theme::mono ? 0 : colours) {}

const Painter::Pen* Painter::pen_for(Cell cell) {
    auto& number = pen_numbers_[static_cast<std::size_t>(cell.paper)][static_cast<std::size_t>(cell.ink)];
    if (number != 0)
        return &pens_[number - 1U];
    const view::Style style = style_of(cell.ink, theme_, colours_, cell.paper);
    chtype look = (style.bold ? A_BOLD : A_NORMAL) | (style.reverse ? A_REVERSE : A_NORMAL);
    const auto same = std::ranges::find_if(pens_, [&](const Pen& pen) {
        return pen.style.foreground == style.foreground && pen.style.background == style.background;
    });
    if (same != pens_.end()) {
        look |= same->attributes & A_COLOR;
    } else if (style.foreground != view::own_colour) {
        if (pairs_ + 1 >= std::min(COLOR_PAIRS, most_pairs))
            return nullptr;
        init_pair(static_cast<short>(++pairs_), static_cast<short>(style.foreground),
                  static_cast<short>(style.background));
        look |= static_cast<chtype>(COLOR_PAIR(pairs_));
    }
    pens_.push_back({static_cast<std::uint32_t>(look), style});
    number = static_cast<std::uint16_t>(pens_.size());
    return &pens_.back();
}

void Painter::paint(const Grid& grid) {
    // A long session can use up the pairs, but one frame never does. So the painter then starts afresh.
    if (paint_changes(grid))
        return;
    *this = Painter{theme_, colours_};
    clearok(stdscr, true);
    paint_changes(grid);
}

bool Painter::paint_changes(const Grid& grid) {
    if (painted_.size() != grid.size()) {
        werase(stdscr);
        painted_ = Grid{grid.size()};
    }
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
            if (!paint_stretch(stretch))
                return false;
            x += stretch.size();
        }
    }
    painted_ = grid;
    return true;
}

/// A blank shows only its background. So it takes the pen of the glyph before it if it can, or else that of
/// the glyph after it, and costs no change of colour of its own.
bool Painter::paint_stretch(Cells cells) {
    std::vector<chtype> line;
    line.reserve(cells.size());
    std::size_t blanks = 0; // The pen of this many cells at the end of the line can still be changed.
    for (const Cell cell : cells) {
        const Pen* own = pen_for(cell);
        if (own == nullptr)
            return false;
        const char glyph = colours_ == 0 ? cell.plain_glyph() : cell.glyph;
        const bool same_background =
            !own->style.reverse && !last_.style.reverse && own->style.background == last_.style.background;
        if (glyph != ' ' && same_background)
            std::fill_n(line.rbegin(), blanks, ' ' | own->attributes);
        if (glyph != ' ' || !same_background) {
            last_ = *own;
            blanks = 0;
        }
        blanks += glyph == ' ' && (blanks > 0 || !same_background) ? 1 : 0;
        line.push_back(static_cast<unsigned char>(glyph) | last_.attributes);
    }
    waddchnstr(stdscr, line.data(), static_cast<int>(line.size()));
    return true;
}

} // namespace brough::term
