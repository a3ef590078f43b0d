#include "brough/view/kit/ansi.hpp"

#include "brough/core/text.hpp"

namespace brough::view {
namespace {

std::string select(Style style) {
    return concat("\x1b[0", style.bold ? ";1" : "", style.reverse ? ";7" : "",
                  style.foreground == own_colour ? "" : concat(";38;5;", style.foreground),
                  style.background == own_colour ? "" : concat(";48;5;", style.background), 'm');
}

std::string move_to(Point at) {
    return concat("\x1b[", at.y + 1, ';', at.x + 1, 'H');
}

} // namespace

std::string repaint(const Grid& before, const Grid& after, Theme theme) {
    const bool afresh = before.size() != after.size();
    std::string text = afresh ? "\x1b[0m\x1b[2J" : "";
    Style style;
    Point cursor{-1, -1};
    for (Point at; at.y < after.size().height; ++at.y) {
        for (at.x = 0; at.x < after.size().width; ++at.x) {
            const Cell cell = after.at(at);
            if (cell == (afresh ? Cell{} : before.at(at)))
                continue;
            const Style next = style_of(cell.ink, theme, 256, cell.paper);
            text += concat(at == cursor ? "" : move_to(at), next == style ? "" : select(next),
                           theme == Theme::mono ? cell.plain_glyph() : cell.glyph);
            style = next;
            cursor = at + Direction::east;
        }
    }
    return text.empty() ? text : concat(text, "\x1b[0m", move_to({0, after.size().height - 1}));
}

} // namespace brough::view
