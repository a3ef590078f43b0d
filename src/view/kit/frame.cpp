#include "brough/view/kit/frame.hpp"

#include "brough/core/text.hpp"

#include <algorithm>

namespace brough::view {
namespace {

struct Layout {
    Size screen;
    Size tile;
};

constexpr std::array layouts{Layout{{150, 52}, {13, 6}}, Layout{{116, 38}, {9, 4}}, Layout{{100, 31}, {9, 4}},
                             Layout{{80, 24}, {7, 3}}, Layout{{80, 23}, {7, 3}}};

Line spaced(std::span<const KeyHint> hints, const char* gap) {
    Line line;
    line.reserve(2 * hints.size());
    for (const KeyHint& hint : hints) {
        line.push_back({hint.key, Ink::key});
        line.push_back({concat(' ', hint.label, &hint == &hints.back() ? "" : gap)});
    }
    return line;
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
    return spaced({&hint, 1}, "");
}

std::size_t hints_within(std::span<const KeyHint> hints, int width, int gap) {
    std::size_t count = 0;
    for (int used = -gap; count < hints.size(); ++count) {
        used += gap + cells_in(hints[count].key) + 1 + cells_in(hints[count].label);
        if (used > width)
            break;
    }
    return count;
}

Line key_line(std::span<const KeyHint> hints, int width) {
    if (hints.size() <= 1 || hints_within(hints, width) == hints.size())
        return spaced(hints, hints_within(hints, width, 3) == hints.size() ? "   " : "  ");
    KeyHints fewer{hints.begin(), hints.end()};
    fewer.erase(fewer.end() - 2);
    return key_line(fewer, width);
}

void draw_alert(Grid& grid, Point at, const std::string& alert, int width) {
    const std::string text = ascii(alert);
    if (length(text) <= width)
        return grid.write(at, text, Ink::harm);
    grid.overflow.push_back({{text, Ink::harm}});
    const auto room = static_cast<std::size_t>(width) - more_sign.text.size() - 4;
    grid.write(at,
               {{concat(text.substr(0, room / 3), "...", text.substr(text.size() - (room - room / 3)), ' '),
                 Ink::harm},
                more_sign},
               width);
}

void draw_edges(Grid& grid, const Frame& frame, const Line& heading, const Chrome& chrome) {
    const int width = frame.size.width;
    Line top{{"brough", Ink::strong}, {frame.small() ? "  " : "    "}};
    if (width_of(top) + width_of(heading) + (frame.small() ? cells_in(chrome.corner) + 1 : 0) > width)
        top.clear();
    extend(top, heading);
    grid.write_box(frame.corner, {top}, {width, 1});
    const auto fits = [&](std::string_view text) { return width_of(top) + cells_in(text) < width; };
    if (const std::string_view corner =
            fits(chrome.corner) ? std::string_view{chrome.corner} : split(chrome.corner, ',').front();
        fits(corner))
        grid.write(frame.corner + Point{width - cells_in(corner), 0}, corner, Ink::faint);
    draw_alert(grid, frame.row(frame.size.height - 2), chrome.alert, width);
    // On a small screen the keys spread onto the alert's row too, if there is no alert.
    const std::span keys{chrome.keys};
    std::size_t upper = 0;
    while (frame.small() && chrome.alert.empty() && upper < hints_within(keys, width) &&
           upper + hints_within(keys.subspan(upper), width) < keys.size())
        ++upper;
    grid.write(frame.row(frame.size.height - 2), spaced(keys.first(upper), "  "), width);
    grid.write(frame.row(frame.size.height - 1), key_line(keys.subspan(upper), width), width);
}

int page_rows(const Frame& frame) {
    return frame.size.height - 4;
}

Point page_corner(const Frame& frame) {
    return frame.row(2);
}

void draw_page(Grid& grid, const Line& heading, const Lines& lines, const Chrome& chrome) {
    const Frame frame = Frame::within(grid.size());
    draw_edges(grid, frame, heading, chrome);
    grid.write_box(page_corner(frame), lines, {frame.size.width, page_rows(frame)});
}

void draw_scrolled_page(Grid& grid, const Line& heading, const Lines& lines, int first,
                        const Chrome& chrome) {
    const Frame frame = Frame::within(grid.size());
    const int rows = page_rows(frame);
    draw_edges(grid, frame, heading, chrome);
    for (int number = 0; const Line& line : lines)
        if (const int row = number++ - first; row >= 0 && row < rows)
            grid.write(page_corner(frame) + Point{0, row}, line, frame.size.width);
    if (length(lines) <= rows)
        return;
    const bool above = first > 0;
    const bool below = first + rows < length(lines);
    const std::string sign =
        concat('[', above ? "up" : "", above && below ? "/" : "", below ? "down" : "", ": more]");
    grid.write(frame.row(1) + Point{frame.size.width - length(sign), 0}, sign, Ink::key);
}

void draw_tip(Grid& grid, std::string_view text) {
    const Frame frame = Frame::within(grid.size());
    const Point at{frame.corner.x, grid.tip_row.value_or(frame.row(frame.size.height - 2).y)};
    grid.fill({0, at.y}, {grid.size().width, 1}, ' ', Ink::text);
    grid.write_box(at, {{{std::string{text}, Ink::warning}}}, {frame.size.width, 1});
}

void draw_too_small(Grid& grid, Size needed) {
    const Size size = grid.size();
    const Lines lines = wrap({{concat("Too small: needs ", needed.width, 'x', needed.height, ", has ",
                                      size.width, 'x', size.height, ". The game waits.")}},
                             size.width);
    for (int y = std::max((size.height - length(lines)) / 2, 0); const Line& line : lines) {
        const std::string text = text_of(line);
        grid.paint({(size.width - length(text)) / 2, y++}, text, Ink::text);
    }
}

} // namespace brough::view
