#pragma once

#include "brough/view/kit/grid.hpp"

namespace brough::term {

/// Copies grids into ncurses' standard window, in a way that keeps the next refresh short.
class Painter {
public:
    /// `colours` is 256, 8 or 0.
    Painter(view::Theme theme, int colours);

    view::Theme theme() const { return theme_; }
    void paint(const view::Grid& grid);

private:
    using Cells = std::span<const view::Cell>;

    struct Pen {
        std::uint32_t attributes = 0;
        view::Style style;
    };

    /// Makes a pen when it is first needed. Returns null if the terminal has no colour pair left for it.
    const Pen* pen_for(view::Cell cell);
    /// Both return false if the colour pairs have run out.
    bool paint_changes(const view::Grid& grid);
    bool paint_stretch(Cells cells);

    view::Theme theme_;
    int colours_;
    std::vector<Pen> pens_;
    /// For each ink on each paper, this holds 1 more than the index of its pen, or 0.
    std::array<std::array<std::uint16_t, view::ink_count>, view::paper_count> pen_numbers_{};
    int pairs_ = 0;
    Pen last_; ///< The pen of the last glyph that was painted.
    view::Grid painted_;
};

} // namespace brough::term
