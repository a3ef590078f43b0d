#include "brough/core/random.hpp"
#include "brough/term/painter.hpp"
#include "support/catch.hpp"

#include <memory>
#include <tuple>

#define NCURSES_NOMACROS
#include <curses.h>

using namespace brough;
using namespace brough::view;

namespace {

/// This holds all that can be seen of a cell.
auto appearance(char glyph, Style style) {
    if (glyph == ' ' && !style.reverse)
        style = {.background = style.background};
    return std::tuple{glyph, style.foreground, style.background, style.bold, style.reverse};
}

auto appearance_in_window(Point at) {
    const chtype cell = mvwinch(stdscr, at.y, at.x);
    short foreground = 0;
    short background = 0;
    pair_content(static_cast<short>(PAIR_NUMBER(static_cast<int>(cell))), &foreground, &background);
    return appearance(static_cast<char>(cell & A_CHARTEXT),
                      {foreground, background, (cell & A_BOLD) != 0, (cell & A_REVERSE) != 0});
}

} // namespace

TEST_CASE("whatever was painted before, every cell looks as its ink says", "[term]") {
    const std::unique_ptr<FILE, int (*)(FILE*)> nowhere{std::fopen("/dev/null", "r+"), std::fclose};
    const std::unique_ptr<SCREEN, void (*)(SCREEN*)> screen{
        newterm("xterm-256color", nowhere.get(), nowhere.get()), delscreen};
    REQUIRE(screen);
    start_color();
    use_default_colors();
    const auto [theme, colours] =
        GENERATE(table<Theme, int>({{Theme::standard, 256}, {Theme::light, 8}, {Theme::mono, 256}}));
    term::Painter painter{theme, colours};
    Grid grid{{30, 3}};
    resize_term(grid.size().height, grid.size().width);
    Random random{1};
    int wrong = 0;
    for (int frame = 0; frame < 500; ++frame) {
        for (int change = random.below(12); change > 0; --change)
            grid.paint({random.below(30), random.below(3)}, random.below(2) == 0 ? "  " : "a b",
                       static_cast<Ink>(random.below(ink_count)));
        painter.paint(grid);
        for (Point at; at.y < grid.size().height; ++at.y)
            for (at.x = 0; at.x < grid.size().width; ++at.x)
                if (appearance_in_window(at) !=
                    appearance(grid.at(at).glyph, style_of(grid.at(at).ink, theme, colours)))
                    ++wrong;
    }
    CHECK(wrong == 0);
}
