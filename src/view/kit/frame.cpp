#include "brough/view/kit/frame.hpp"

#include "brough/core/text.hpp"

#include <algorithm>

namespace brough::view {
namespace {

struct Layout {
    Size screen;
    Size tile;
};

constexpr std::array layouts{Layout{{150, 52}, {13, 6}}, Layout{{116, 38}, {9, 4}}, Layout{{100, 31}, {7, 3}},
                             Layout{{80, 24}, {5, 2}}};

Line spaced(const KeyHints& hints, const char* gap) {
    Line line;
    line.reserve(3 * hints.size());
    for (const KeyHint& hint : hints) {
        line.push_back({line.empty() ? "" : gap});
        extend(line, line_of(hint));
    }
    return line;
}

/// Shortens text by cutting its middle, which in an error is the path and not the cause.
std::string elided(const std::string& text, int width) {
    if (length(text) <= width)
        return text;
    const auto head = static_cast<std::size_t>(width / 3);
    return concat(text.substr(0, head), "...",
                  text.substr(text.size() - static_cast<std::size_t>(width) + head + 3));
}

} // namespace

Frame Frame::within(Size terminal) {
    const auto* fitting =
        std::ranges::find_if(layouts, [&](const Layout& each) { return terminal.holds(each.screen); });
    const Layout layout = fitting != layouts.end()
                              ? *fitting
                              : Layout{{std::min(terminal.width, 66), std::min(terminal.height, 16)}, {3, 1}};
    const Size size{layout.screen.width - 2, layout.screen.height};
    return {{(terminal.width - size.width) / 2, (terminal.height - size.height) / 2}, size, layout.tile};
}

Line line_of(const KeyHint& hint) {
    return {{hint.key, Ink::key}, {concat(' ', hint.label)}};
}

Line key_line(KeyHints hints, int width) {
    for (;; hints.erase(hints.end() - 2)) {
        for (const char* gap : {"   ", "  "}) {
            if (Line line = spaced(hints, gap); width_of(line) <= width || hints.size() < 2)
                return line;
        }
    }
}

void draw_edges(Grid& grid, const Frame& frame, const Line& heading, const Surround& surround) {
    const int width = frame.size.width;
    Line top{{"brough", Ink::strong}, {frame.small() ? "  " : "    "}};
    if (width_of(top) + width_of(heading) + (frame.small() ? cells_in(surround.corner) + 1 : 0) > width)
        top.clear();
    extend(top, heading);
    grid.put(frame.corner, top, width);
    if (width_of(top) + cells_in(surround.corner) < width)
        grid.put(frame.corner + Point{width - cells_in(surround.corner), 0}, surround.corner, Ink::faint);
    grid.put(frame.row(frame.size.height - 2), elided(ascii(surround.alert), width), Ink::harm);
    // A small screen gives its keys the alert's row too.
    KeyHints upper;
    KeyHints lower = surround.keys;
    while (frame.small() && surround.alert.empty() && width_of(spaced(lower, "  ")) > width &&
           width_of(spaced(upper, "  ")) + 2 + width_of(line_of(lower.front())) <= width) {
        upper.push_back(lower.front());
        lower.erase(lower.begin());
    }
    grid.put(frame.row(frame.size.height - 2), spaced(upper, "  "), width);
    grid.put(frame.row(frame.size.height - 1), key_line(lower, width), width);
}

int page_rows(const Frame& frame) {
    return frame.size.height - 4;
}

Point page_corner(const Frame& frame) {
    return frame.row(2);
}

void draw_page(Grid& grid, const Line& heading, const Lines& lines, int first, const Surround& surround) {
    const Frame frame = Frame::within(grid.size());
    const int rows = page_rows(frame);
    draw_edges(grid, frame, heading, surround);
    for (int number = 0; const Line& line : lines)
        if (const int row = number++ - first; row >= 0 && row < rows)
            grid.put(page_corner(frame) + Point{0, row}, line, frame.size.width);
    if (length(lines) > rows)
        grid.put(frame.row(1) + Point{frame.size.width - 7, 0},
                 concat(first > 0 ? '^' : ' ', first + rows < length(lines) ? 'v' : ' ', " more"),
                 Ink::faint);
}

void draw_tip(Grid& grid, std::string_view text) {
    const Frame frame = Frame::within(grid.size());
    grid.put(frame.row(frame.size.height - 2), pad_right(text, frame.size.width), Ink::warning);
}

void draw_too_small(Grid& grid, Size needed) {
    const Size size = grid.size();
    const Lines lines = wrap({{concat("Too small: needs ", needed.width, 'x', needed.height, ", has ",
                                      size.width, 'x', size.height, ". The game waits.")}},
                             size.width);
    for (int y = std::max((size.height - length(lines)) / 2, 0); const Line& line : lines) {
        const std::string text = text_of(line);
        grid.put({(size.width - length(text)) / 2, y++}, text);
    }
}

} // namespace brough::view
