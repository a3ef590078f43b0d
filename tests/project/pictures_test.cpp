// The README's two pictures are screens of the real program. `make pictures` takes them again.

#include "support/catch.hpp"
#include "support/terminal.hpp"

#include <array>
#include <map>

#include <vterm.h>

using namespace brough;
using namespace brough::test;

namespace {

std::string colour_of(const VTermScreen* screen, VTermColor colour) {
    // libvterm has its own shades for the 6x6x6 cube and the greys. Nearly every terminal has xterm's.
    if (VTERM_COLOR_IS_INDEXED(&colour) && colour.indexed.idx >= 16) {
        const unsigned index = colour.indexed.idx - 16U;
        const auto part = [&](unsigned step) {
            return hex(index >= 216 ? 8 + 10 * (index - 216)
                                    : std::array{0U, 95U, 135U, 175U, 215U, 255U}[step % 6],
                       2);
        };
        return concat('#', part(index / 36), part(index / 6), part(index));
    }
    vterm_screen_convert_color_to_rgb(screen, &colour);
    return concat('#', hex(colour.rgb.red, 2), hex(colour.rgb.green, 2), hex(colour.rgb.blue, 2));
}

struct Cell {
    char glyph;
    std::string ink;
    std::string paper;
};

/// Returns the rows of an 80x24 terminal with a dark background, once it has been sent some output.
std::vector<std::vector<Cell>> cells_after(const std::string& output) {
    const std::unique_ptr<VTerm, decltype(&vterm_free)> emulator{vterm_new(24, 80), vterm_free};
    VTermScreen* screen = vterm_obtain_screen(emulator.get());
    vterm_screen_reset(screen, 1);
    vterm_input_write(emulator.get(), output.data(), output.size());
    std::vector<std::vector<Cell>> rows;
    for (VTermPos at{}; at.row < 24; ++at.row) {
        rows.emplace_back();
        for (at.col = 0; at.col < 80; ++at.col) {
            VTermScreenCell cell{};
            vterm_screen_get_cell(screen, at, &cell);
            if (cell.attrs.reverse != 0)
                std::swap(cell.fg, cell.bg);
            rows.back().push_back({cell.chars[0] == 0 ? ' ' : static_cast<char>(cell.chars[0]),
                                   colour_of(screen, cell.fg), colour_of(screen, cell.bg)});
        }
    }
    return rows;
}

/// Draws a screen with one path for each colour of paper, and one text for each colour of ink. A cell is 9
/// by 18, and each word has a place of its own, so that the columns hold in any fixed-width font.
std::string svg_of(const Terminal& terminal) {
    std::map<std::string, std::string> papers;
    std::map<std::string, std::string> inks;
    for (int y = 0; const std::vector<Cell>& row : cells_after(terminal.output())) {
        for (auto first = row.begin(), last = first; first != row.end(); first = last) {
            last =
                std::find_if(first, row.end(), [&](const Cell& cell) { return cell.paper != first->paper; });
            papers[first->paper] +=
                concat('M', 9 * (first - row.begin()), ' ', y, "v18h", 9 * (last - first), "v-18");
        }
        for (auto cell = row.begin(); cell != row.end();) {
            const auto first = cell;
            std::string word;
            for (; cell != row.end() && cell->glyph != ' ' && cell->ink == first->ink; ++cell)
                word += cell->glyph;
            if (word.empty())
                ++cell;
            else
                inks[first->ink] += concat(
                    "<tspan x='", 9 * (first - row.begin()), "' y='", y + 14, "'>",
                    replaced(replaced(replaced(word, "&", "&amp;"), "<", "&lt;"), ">", "&gt;"), "</tspan>");
        }
        y += 18;
    }
    std::string svg =
        "<svg xmlns='http://www.w3.org/2000/svg' width='744' height='456' viewBox='-12 -12 744 456'\n"
        "font-family='DejaVu Sans Mono,Menlo,Liberation Mono,Courier New,monospace' font-size='15'>\n"
        "<rect x='-12' y='-12' width='744' height='456' rx='8'/>\n";
    for (const auto& [colour, path] : papers)
        svg += concat("<path fill='", colour, "' shape-rendering='crispEdges' d='", path, "'/>\n");
    for (const auto& [colour, words] : inks)
        svg += concat("<text fill='", colour, "'>", words, "</text>\n");
    return svg + "</svg>\n";
}

/// Returns the README with a screen in place of its text picture.
std::string readme_with(const Terminal& terminal) {
    const std::string readme = read("README.md");
    const std::size_t start = readme.find('\n', readme.find("```text")) + 1;
    std::string picture;
    const std::string screen = terminal.screen();
    for (const std::string_view line :
         split(std::string_view{screen}.substr(0, screen.find_last_not_of(" \n") + 1), '\n'))
        picture += concat(line.substr(0, line.find_last_not_of(' ') + 1), '\n');
    return readme.substr(0, start) + picture + readme.substr(readme.find("```", start));
}

struct Picture {
    std::string_view command; ///< The README names it.
    std::string_view keys;    ///< These are played before the screen is taken.
    const char* file;
    std::string (*contents)(const Terminal&);
};

constexpr std::array pictures{
    Picture{"brough --seed 42 --color never", "", "README.md", readme_with},
    Picture{"brough gauntlet --tier 3 --seed 311 --rival Owl",
            "1sdaawwwwddsdwwwwdddwwwaaasassswwwwwsswwwwdd1add3dssswaddsssdadadssssssdwddsaaaa"
            "aawssaa4wsswwwdadawwwwdwwaaawwwwww3s4swsssssddsssdwwdddww3wdsa4ddwdsaad1aadaswsw"
            "wssssssadddaaaaaaw3wwdddwsd3asssswddsdasssswssddsdww1wdwww1sa",
            "tests/project/screenshot.svg", svg_of}};

/// Plays up to a picture as a new player. The keys are piped in, except for the last, whose news is shown.
std::unique_ptr<Terminal> play_up_to(const Picture& picture, const Path& data) {
    const std::vector<std::string_view> words = split(picture.command, ' ');
    const Words command = test::brough(data, {words.begin() + 1, words.end()});
    if (picture.keys.empty())
        return std::make_unique<Terminal>(command);
    REQUIRE(run(command, std::string{picture.keys.substr(0, picture.keys.size() - 1)}).status == 0);
    auto terminal = std::make_unique<Terminal>(test::brough(data, {}));
    terminal->expect("continue");
    terminal->type("c");
    terminal->expect("x look");
    terminal->press(picture.keys.substr(picture.keys.size() - 1));
    return terminal;
}

} // namespace

TEST_CASE("each picture in the README is a screen of the command beside it", "[project][pty][long]") {
    const Picture picture = GENERATE(from_range(pictures));
    CHECK_THAT(read("README.md"), has(concat('`', picture.command, '`')));
    const TempFolder data;
    const auto terminal = play_up_to(picture, data.path());
    const std::string wanted = read(picture.file);
    const bool is_shown = eventually([&] {
        terminal->pump(5);
        return picture.contents(*terminal) == wanted;
    });
    INFO("If this screen is right, run `make pictures`.\n" << terminal->screen());
    CHECK(is_shown);
}

TEST_CASE("the README's pictures are taken again", "[.pictures]") {
    const Picture picture = GENERATE(from_range(pictures));
    const TempFolder data;
    const auto terminal = play_up_to(picture, data.path());
    terminal->expect("x look");
    constexpr int still_for_ms = 3000; // By then the turn has been shown, and the rival has played.
    while (terminal->pump(still_for_ms)) {
    }
    write(picture.file, picture.contents(*terminal));
}
