#include "brough/view/kit/graph.hpp"

#include "brough/core/text.hpp"

#include <algorithm>
#include <utility>

namespace brough::view {

void plot(std::span<Line> rows, std::span<const GraphPoint> points) {
    for (std::optional<int> last_row; const GraphPoint& point : points) {
        // A row has two heights, which are drawn as - and _.
        const auto halves_down =
            static_cast<int>((1 - std::clamp(point.height, 0.0, 1.0)) * (2 * length(rows) - 1));
        const int own_row = halves_down / 2;
        const int row_before = std::exchange(last_row, own_row).value_or(own_row);
        for (int row = 0; Line & line : rows) {
            if (row == own_row)
                line.push_back({halves_down % 2 == 0 ? "-" : "_", point.ink});
            else if (row >= std::min(own_row, row_before) && row <= std::max(own_row, row_before))
                line.push_back({"|", point.ink});
            else
                line.push_back({point.pointed_at ? ":" : " ", Ink::faint});
            ++row;
        }
    }
}

} // namespace brough::view
