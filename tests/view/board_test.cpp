// Tests of the drawn board: its colours, its places, and that no fact on a tile hides another.

#include "brough/view/dungeon/dungeon_view.hpp"
#include "brough/view/dungeon/symbols.hpp"
#include "brough/view/kit/scenery.hpp"
#include "dungeon/scene.hpp"

#include <cmath>
#include <set>

using namespace brough;
using namespace brough::view;

namespace {

using Light = std::array<double, 3>;

/// Returns the linear red, green and blue of an entry in the fixed part of the 256-colour palette.
Light light_of(int index) {
    const auto linear = [](int channel) {
        return channel <= 10 ? channel / 3294.6 : std::pow((channel / 255.0 + 0.055) / 1.055, 2.4);
    };
    const auto level = [&](int step) { return linear(step == 0 ? 0 : 55 + 40 * step); };
    const double grey = linear(8 + 10 * (index - 232));
    const int cube = index - 16;
    return index >= 232 ? Light{grey, grey, grey}
                        : Light{level(cube / 36), level(cube / 6 % 6), level(cube % 6)};
}

double contrast_of(Style style) {
    const auto brightness = [](Light light) {
        return 0.2126 * light[0] + 0.7152 * light[1] + 0.0722 * light[2] + 0.05;
    };
    const double ink = brightness(light_of(style.foreground));
    const double paper = brightness(light_of(style.background));
    return std::max(ink, paper) / std::min(ink, paper);
}

/// Returns how far apart two colours are for a deuteranope, on a scale of 0 to 255. Such an eye sees one mix
/// of red and green, and blue.
double distance_without_green(int one, int other) {
    const auto seen = [](int index) {
        const auto [red, green, blue] = light_of(index);
        const auto encoded = [](double light) { return 255 * std::pow(std::max(light, 0.0), 1 / 2.2); };
        return std::pair{encoded(0.293 * red + 0.707 * green), encoded(blue + 0.022 * (green - red))};
    };
    return std::hypot(seen(one).first - seen(other).first, seen(one).second - seen(other).second);
}

Grid drawn(const dungeon::Position& position, Size size) {
    Grid grid{size};
    draw(grid, dungeon::Game{position, 1}, {}, {.marks = bot::danger_marks(position)});
    REQUIRE(grid.fault().empty());
    return grid;
}

std::string glyphs_on(const Grid& grid, Point tile) {
    const Board board{grid.size()};
    std::string glyphs;
    for (Point cell; cell.y < board.frame().tile.height; ++cell.y)
        for (cell.x = 0; cell.x < board.frame().tile.width; ++cell.x)
            glyphs += grid.at(board.corner_of(tile) + cell).plain_glyph();
    return glyphs;
}

} // namespace

TEST_CASE("text on any tile, card or outer wall has a contrast of 4.5 to 1", "[view]") {
    const Theme theme = GENERATE(Theme::standard, Theme::dark, Theme::light, Theme::colorblind);
    std::vector<Paper> papers;
    for (auto paper = static_cast<int>(Paper::even_floor); paper < static_cast<int>(Paper::first_wall);
         ++paper)
        papers.push_back(static_cast<Paper>(paper));
    for (int scenery = 0; scenery < scenery_count; ++scenery)
        papers.push_back(face_of(static_cast<Scenery>(scenery)));
    for (const Paper paper : papers) {
        for (auto ink = Ink::text; ink < Ink::tank_one; ink = static_cast<Ink>(static_cast<int>(ink) + 1)) {
            INFO("ink " << static_cast<int>(ink) << " on paper " << static_cast<int>(paper) << " in "
                        << name(theme));
            if (ink != Ink::grain && ink != Ink::wall)
                CHECK(contrast_of(style_of(ink, theme, 256, paper)) >= 4.5);
        }
    }
}

TEST_CASE("the colour-blind theme keeps danger apart from gold, floor and walls for a deuteranope",
          "[view]") {
    const auto background = [](Paper paper) {
        return style_of(Ink::text, Theme::colorblind, 256, paper).background;
    };
    std::set<int> others{style_of(Ink::gold, Theme::colorblind, 256, Paper::even_floor).foreground,
                         background(Paper::royal), background(Paper::odd_floor)};
    for (auto paper = static_cast<int>(Paper::first_wall); paper < paper_count; ++paper)
        others.insert(background(static_cast<Paper>(paper)));
    for (const Paper danger : {Paper::marked, Paper::hurt, Paper::lethal})
        for (const int other : others)
            CHECK(distance_without_green(background(danger), other) >= 50);
}

TEST_CASE("each level and each lair is a place of its own, from 80x23", "[view]") {
    std::set<std::string_view> names;
    std::set<std::pair<int, int>> colours;
    const auto visit = [&](const dungeon::Position& position) {
        const Scenery scenery = scenery_of(position);
        CHECK_THAT(drawn(position, {80, 23}).text(), has(std::string{name_of(scenery)}) && has("_/^\\_"));
        names.insert(name_of(scenery));
        colours.emplace(style_of(Ink::grain, Theme::standard, 256, top_of(scenery)).background,
                        style_of(Ink::grain, Theme::standard, 256, face_of(scenery)).background);
    };
    for (dungeon::Scene scene{"@."}; scene.level <= dungeon::last_level; ++scene.level)
        visit(scene);
    for (const char* picture : {"@.B", "@.S", "@.T", "@.E", "@.J"})
        visit(dungeon::Scene{picture}.with({}, *dungeon::rules_for(1).set).crowned(dungeon::max_health));
    CHECK((names.size() == 11 && colours.size() == 11));
}

TEST_CASE("every state of a monster's tile has glyphs of its own", "[view]") {
    const Size size = GENERATE(Size{80, 23}, Size{100, 31}, Size{150, 52});
    constexpr Point tile{3, 1};
    std::set<std::string> looks;
    std::size_t states = 0;
    for (int ground = 0; ground < 5; ++ground) {
        for (int halves = 1; halves <= dungeon::max_health.halves; ++halves) {
            for (int state = 0; state < 6; ++state, ++states) {
                dungeon::Scene scene = dungeon::Scene{"@.B./..../>..T"}.with({}, *dungeon::rules_for(1).set);
                scene.rules.guardian = scene.monsters[1].kind;
                scene.monsters[1].guardian = true;
                scene.monsters[0].hp.halves = halves;
                scene.monsters[0].stunned = state % 3 == 1;
                scene.monsters[0].arriving = state % 3 == 2 ? dungeon::arrival_turns : 0;
                scene.marked = state >= 3 ? TileSet::of(tile) : TileSet{};
                scene.gold = ground == 1 ? TileSet::of(tile) : TileSet{};
                scene.hoard = ground == 2 ? TileSet::of(tile) : TileSet{};
                scene.spikes = ground == 3 ? TileSet::of(tile) : TileSet{};
                scene.exit = ground == 4 ? tile : scene.exit;
                looks.insert(glyphs_on(drawn(scene, size), tile));
            }
        }
    }
    CHECK(looks.size() == states);
}

TEST_CASE("a dangerous move tints its whole tile and shows its sign, whatever lies there", "[view]") {
    const auto [hp, paper, sign] =
        GENERATE(table<int, Paper, std::string>({{6, Paper::hurt, "!"}, {2, Paper::lethal, "!!"}}));
    dungeon::Scene scene{GENERATE("@.B", "@$B", "@&B", "@B/.S")};
    scene.player.hp.halves = hp;
    const Grid grid = drawn(scene, {80, 24});
    const Board board{grid.size()};
    CHECK(std::ranges::count(glyphs_on(grid, {2, 1}), '!') == length(sign));
    CHECK((grid.at(board.corner_of({2, 1})).paper == paper &&
           grid.at(board.corner_of({3, 2}) - Point{1, 1}).paper == paper));
    CHECK((glyphs_on(grid, {1, 1}).find("_/^\\_") == std::string::npos) == (hp == 2));
}
