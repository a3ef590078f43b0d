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
        bool shows_on_space = false;
    };

    const Pen& pen_for(view::Cell cell) const { return pens_[static_cast<std::size_t>(cell.ink)]; }
    void paint_stretch(Cells cells, std::uint32_t& borrowed) const;

    view::Theme theme_;
    std::array<Pen, view::ink_count> pens_{};
    view::Grid painted_;
};

} // namespace brough::term
