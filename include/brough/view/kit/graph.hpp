#pragma once

#include "brough/view/kit/grid.hpp"

#include <span>

namespace brough::view {

struct GraphPoint {
    double height; ///< It is 0 at the foot of the graph and 1 at its top.
    Ink ink;
    bool pointed_at = false; ///< A dotted line goes through it.
};

/// Draws a line graph with one column for each point, to the right of some lines.
void plot(std::span<Line> rows, std::span<const GraphPoint> points);

} // namespace brough::view
