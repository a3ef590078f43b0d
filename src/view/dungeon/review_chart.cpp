#include "brough/view/dungeon/review_chart.hpp"

#include "brough/core/text.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace brough::view {
namespace {

struct GraphPoint {
    double height; ///< It is 0 at the foot of the graph and 1 at its top.
    Ink ink;
    bool pointed_at; ///< A dotted line goes through it.
};

/// Draws a line graph with one column for each point, to the right of some lines.
void plot(std::span<Line> rows, std::span<const GraphPoint> points) {
    for (std::optional<int> last_row; const GraphPoint& point : points) {
        // A row has two heights, which are drawn as - and _.
        const auto halves_down =
            static_cast<int>(std::lround((1 - std::clamp(point.height, 0.0, 1.0)) * (2 * length(rows) - 1)));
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

} // namespace

Span label_of(coach::Finding::Kind kind) {
    using Kind = coach::Finding::Kind;
    switch (kind) {
    case Kind::last_chance: return {"last chance", Ink::harm};
    case Kind::needless_blow: return {"needless blow", Ink::warning};
    case Kind::mistake: return {"mistake", Ink::warning};
    case Kind::gamble: return {"gamble", Ink::gold};
    case Kind::poor_offer: return {"poor boon", Ink::warning};
    case Kind::bad_luck: break;
    }
    return {"bad luck", Ink::magic};
}

Lines chart_of(const coach::Review& review, int turn, std::string_view keys, Size room) {
    const std::span verdicts{review.verdicts};
    const int margin = room.width > 20 ? 5 : 0;
    const int columns = room.width - margin;
    const int rows = room.height - 2;
    const auto first_turn = [&](int column) { return column * length(verdicts) / columns; };
    const auto column_of = [&](int each) {
        return ((each - review.first_turn + 1) * columns - 1) / length(verdicts);
    };
    Lines lines(static_cast<std::size_t>(room.height), {{pad_right("", margin)}});
    if (margin > 0) {
        lines.front() = {{"100% ", Ink::faint}};
        lines.end()[-3] = {{"  0% ", Ink::faint}};
    }
    std::vector<GraphPoint> points;
    for (int column = 0, level = 0; column < columns; ++column) {
        // A column shows the lowest estimate among its turns, so that no fall is averaged away.
        const auto first = verdicts.begin() + first_turn(column);
        const auto last = std::max(verdicts.begin() + first_turn(column + 1), first + 1);
        const double lowest =
            coach::fraction(std::ranges::min_element(first, last, {}, &coach::Verdict::chance)->chance);
        const bool here = column == column_of(turn);
        points.push_back({lowest, lowest < 0.35 ? Ink::warning : Ink::good, here});
        const bool new_level = std::exchange(level, last[-1].level) != last[-1].level;
        lines.end()[-2].push_back(here ? Span{"^", Ink::key} : Span{new_level ? "|" : "-", Ink::faint});
    }
    plot(std::span{lines}.first(static_cast<std::size_t>(rows)), points);
    Line numbers(static_cast<std::size_t>(columns), {" "});
    for (std::size_t index = 0; const coach::Finding& finding : review.findings) {
        // Two findings can fall in one column, and then the second takes a free column beside it.
        auto column = static_cast<std::size_t>(column_of(finding.turn));
        while (column > 0 && numbers[column].text != " ")
            --column;
        while (numbers[column].text != " ")
            ++column;
        numbers[column] = {concat(keys[index++]), label_of(finding.kind).ink};
    }
    extend(lines.back(), numbers);
    return lines;
}

} // namespace brough::view
