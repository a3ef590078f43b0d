#include "brough/coach/threats.hpp"
#include "brough/dungeon/gauntlet2/gauntlet2.hpp"
#include "brough/view/duel/duel_view.hpp"
#include "brough/view/dungeon/dungeon_help.hpp"
#include "brough/view/dungeon/dungeon_speech.hpp"
#include "brough/view/dungeon/dungeon_words.hpp"
#include "brough/view/dungeon/news.hpp"
#include "brough/view/dungeon/review_view.hpp"
#include "brough/view/dungeon/symbols.hpp"
#include "brough/view/kit/prose.hpp"
#include "brough/view/runs/score_tables.hpp"
#include "dungeon/scene.hpp"
#include "support/files.hpp"
#include "support/plays.hpp"

#include <cmath>

using namespace brough;
using namespace brough::view;
using dungeon::Scene;
using dungeon::operator""_hp;

namespace {

std::string screen(const dungeon::Game& game, Size size = {80, 24}) {
    Grid grid{size};
    draw(grid, game, {}, {.marks = bot::danger_marks(game.position())});
    return grid.text();
}

std::string cells_of(const Grid& grid, Point tile) {
    const Board board{grid.size()};
    std::string cells;
    for (Point cell; cell.y < board.frame().tile.height; ++cell.y)
        for (cell.x = 0; cell.x < board.frame().tile.width; ++cell.x)
            cells += grid.at(board.corner_of(tile) + cell).glyph;
    return cells;
}

/// Returns the relative luminance, as WCAG defines it.
double luminance(std::array<int, 3> rgb) {
    const auto linear = [](int channel) {
        return channel <= 10 ? channel / 3294.6 : std::pow((channel / 255.0 + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(rgb[0]) + 0.7152 * linear(rgb[1]) + 0.0722 * linear(rgb[2]);
}

double contrast(int index, std::array<int, 3> background) {
    const auto level = [](int step) { return step == 0 ? 0 : 55 + 40 * step; };
    const int grey = 8 + 10 * (index - 232);
    const int cube = index - 16;
    const double ink =
        luminance(index >= 232 ? std::array{grey, grey, grey}
                               : std::array{level(cube / 36), level(cube / 6 % 6), level(cube % 6)}) +
        0.05;
    const double paper = luminance(background) + 0.05;
    return std::max(ink, paper) / std::min(ink, paper);
}

} // namespace

TEST_CASE("the board shows health, facing, rest, danger and what just happened", "[view]") {
    Scene scene{"$.@B.T/.S...E>", {"bolt"}};
    scene.monsters[3].hp.halves = 3;
    scene.monsters[3].arriving = 2;
    const std::string before = screen({scene, 1});
    CHECK_THAT(before, has("##  ($)     !    (<@ ) //(B)\\\\") && has("ooo    ooo !") && has(" oc "));
    CHECK_THAT(screen({scene, 1}, {40, 16}), has("E1Z"));
    CHECK_THAT(before, has("(  E  )") && has("1 bolt !") && has("4 damage ahead") && has("moves twice"));
    const std::string after = screen(scene.played("e"));
    CHECK_THAT(after, has("@>") && has("[-_-]z") && has("You hit the bird for 1. The snake hits you for 1."));
    CHECK_THAT(screen(Scene{"S..@", {"bolt"}}.played("1")),
               has("%   -------------- (<@") && has("You cast bolt, killing the snake."));
}

TEST_CASE("a monster that gold calls can strike next turn, so it is not shown as arriving", "[view]") {
    CHECK_THAT(screen(Scene{"@$...../......./......."}.played("e")),
               has(" appears.") && !has("(B") && !has("(S") && !has("(T") && !has("(E") && !has("(J"));
}

TEST_CASE("without colour, no two states look alike", "[view]") {
    using Change = void (*)(dungeon::Position&);
    const std::array<Change, 11> changes{
        [](auto&) {},
        [](auto& p) { p.monsters[0].stunned = true; },
        [](auto& p) { p.monsters[0].arriving = 2; },
        [](auto& p) { p.monsters[0].hp.halves = 2; },
        [](auto& p) { p.gold.insert(p.monsters[0].at); },
        [](auto& p) {
            p.gold.insert({2, 1});
        },
        [](auto& p) { p.player.power = true; },
        [](auto& p) { p.player.shield = 1; },
        [](auto& p) { p.player.facing = Direction::north; },
        [](auto& p) { p.player.hp.halves = 12; },
        [](auto& p) { p.spawn_in = 2; },
    };
    const Size size = GENERATE(Size{40, 16}, Size{80, 24}, Size{120, 40});
    std::set<std::string> screens;
    for (const Change change : changes) {
        Scene scene{"@....B"};
        change(scene);
        screens.insert(screen({scene, 1}, size));
    }
    CHECK(screens.size() == changes.size());
}

TEST_CASE("every theme's text has contrast on the backgrounds that it is for", "[view]") {
    using Rgb = std::array<int, 3>;
    constexpr Rgb black{0, 0, 0};
    constexpr Rgb white{255, 255, 255};
    const auto [theme, background, least] =
        GENERATE_COPY(table<Theme, Rgb, double>({{Theme::standard, black, 3},
                                                 {Theme::standard, white, 3},
                                                 {Theme::standard, {0, 43, 54}, 3},
                                                 {Theme::standard, {253, 246, 227}, 3},
                                                 {Theme::colorblind, black, 3},
                                                 {Theme::colorblind, white, 3},
                                                 {Theme::dark, black, 4.5},
                                                 {Theme::light, white, 4.5}}));
    for (int ink = 0; ink < ink_count; ++ink) {
        const Style style = style_of(static_cast<Ink>(ink), theme, 256);
        INFO("ink " << ink << " of " << name(theme));
        if (style.foreground != own_colour && style.background == own_colour)
            CHECK(contrast(style.foreground, background) >= least);
        CHECK(style_of(static_cast<Ink>(ink), Theme::mono, 256).foreground == own_colour);
    }
}

TEST_CASE("every cell of a tile leads back to that tile, in every layout", "[view]") {
    const Board board{GENERATE(Size{40, 16}, Size{80, 24}, Size{100, 31}, Size{300, 100})};
    for (Point tile; tile.y < 9; ++tile.y)
        for (tile.x = 0; tile.x < 9; ++tile.x)
            CHECK(board.tile_at(board.spot(tile)) == tile);
    CHECK_FALSE(board.tile_at(board.corner_of({9, 9})));
}

TEST_CASE("a grid takes no control character", "[view]") {
    Grid grid{{6, 1}};
    grid.write({-1, 0}, "xa\x1b[\n\x9bzzz");
    CHECK(grid.text() == "a?[??z\n");
    grid.write({0, 0}, {{"李雷"}, {"abcde"}}, 5);
    CHECK(grid.text() == "??abcz\n");
}

TEST_CASE("plain sentences say where things are, how to walk there, and what could hurt", "[view]") {
    const Scene scene{".@.B/$#.>/.E#", {"bolt"}};
    CHECK(survey({scene, 1}, {.marks = bot::danger_marks(scene)}) ==
          "Turn 0, level 1, 0 gold. You: 3 hp, facing west. Next monster in 15.\n"
          "Bird 2 east, 3 hp.\n"
          "Eater 2 south, 4 steps round a wall, 1 hp.\n"
          "Open east (could hurt), west. Exit 3 steps by east; gold 2 steps by west.\n"
          "Spells: 1 bolt.\n");
    CHECK(narrate(Scene{"@..>/#$"}.played("e")) ==
          "Turn 1, open east, south, west. Exit 2 steps by east; gold 1 step by south.\n");
    CHECK(speak_row(scene, 1) == "Row 1, yours, from the west: floor, you, floor, bird, 3 walls.\n");
    CHECK(speak_row(scene, 2) == "Row 2, 1 south, from the west: gold, wall, floor, exit, 3 walls.\n");
}

TEST_CASE("on a large board each thing is a drawing of its own, with its letter in the middle", "[view]") {
    const Size size = GENERATE(Size{100, 31}, Size{120, 40}, Size{200, 55});
    Scene scene = Scene{"@BSTEJ/$.>"}.with({});
    scene.hoard.insert({2, 2});
    const Board board{size};
    Grid grid{size};
    draw(grid, dungeon::Game{scene, 1}, {});
    std::set<std::string> drawings;
    for (const Point tile : scene.floor) {
        const char glyph =
            picture_rows(scene).at(static_cast<std::size_t>(tile.y)).at(static_cast<std::size_t>(tile.x));
        CHECK(grid.at(board.spot(tile)).glyph == (glyph == '&' ? '$' : glyph));
        const std::string cells = cells_of(grid, tile);
        CHECK(length(cells) - std::ranges::count(cells, ' ') >= 5);
        drawings.insert(cells);
    }
    CHECK(drawings.size() == 9);
}

TEST_CASE("the floor is a checker, each level has its tint, and one sign means one thing", "[view]") {
    CHECK_THAT(screen({Scene{"@......"}, 1}), has("(<@ )           .             .             .   ##"));
    std::set<int> tints;
    for (Scene scene{"@."}; scene.level <= dungeon::last_level; ++scene.level) {
        Grid grid{{80, 24}};
        draw(grid, dungeon::Game{scene, 1}, {});
        tints.insert(style_of(Ink::grain, Theme::standard, 256, grid.at({1, 2}).paper).background);
    }
    CHECK(tints.size() == dungeon::last_level);
    Scene frail{"B@B", {"mulligan", "kingmaker"}};
    frail.player.hp = 1_hp;
    CHECK_THAT(screen({frail, 1}), has("ooo!!"));
    CHECK_THAT(screen({frail, 1}, {40, 16}), has("1 mulligan") && has("2kingmaker!!"));
}

TEST_CASE("the duel's maze fits the terminal that it was made for", "[view]") {
    const Size size = GENERATE(Size{40, 16}, Size{80, 24}, Size{133, 41}, Size{300, 100});
    duel::Game game{1};
    REQUIRE(game.play(maze_for(size)));
    CHECK(size.holds(screen_for(maze_for(size))));
    Grid grid{size};
    draw(grid, game, {});
    CHECK_THAT(grid.text(), has("[1]") && has("(2)") && has("+"));
}

TEST_CASE("no board, wide or narrow, blames a visitor for a duel that was cut short", "[view]") {
    league::Scores scores;
    scores.best.push_back({.header = {.mode = journal::Mode::duel,
                                      .player = "ada",
                                      .opponent = journal::Opponent::visitor,
                                      .rival = "bob"},
                           .standing = {.status = Status::abandoned}});
    const auto tables = score_tables(scores, {.mode = journal::Mode::duel}, GENERATE(38, 78));
    CHECK_THAT(text_of(tables.front().rows.back().line), has("cut short") && !has("gave up"));
}

TEST_CASE("a twist is in sight, marks its monster, says when it acts, and changes what help says", "[view]") {
    const Scene scene = Scene{"@....T"}.with({"charge", "scales", "famine", "hush"});
    CHECK_THAT(screen({scene, 1}), has("'T'") && has("charge") && has("hush"));
    CHECK_THAT(screen({scene, 1}, {40, 16}), has("'T2"));
    CHECK_THAT(screen(scene.played("e"), {40, 16}), has("zT2"));
    CHECK_THAT(describe(Scene{"@B"}.with({"fury"}), Point{2, 1}), has("It hits for 2."));
    CHECK_THAT(screen(scene.played("e")), has("A tank charges, hitting you for 1."));
    CHECK_THAT(describe(scene, Point{6, 1}), has("Charge: "));
    CHECK_THAT(text_of(monster_help(scene, 200)), has("S snake      2 hp"));
    CHECK_THAT(text_of(dungeon_help(scene, 200)), !has("heals 1") && !has("calls a monster"));
    for (const dungeon::Twist twist : scene.rules.set->twists.all()) {
        CHECK(scene.rules.row(twist).brief.size() <= 23);
        CHECK(scene.rules.row(twist).news.empty() == (scene.rules.row(twist).tune != nullptr));
    }
}

TEST_CASE("news that would repeat itself is counted", "[view]") {
    dungeon::Game game{Scene{"BB.@.>", {"bolt"}}, 1};
    game.play("1");
    CHECK(text_of(news(game)) == "You cast bolt, killing 2 birds.");
}

TEST_CASE("a grid reports text that is cut or covered, unless it says that there is more", "[view]") {
    Grid cut{{20, 3}};
    cut.write({0, 0}, {{"abcdef"}}, 4);
    CHECK(cut.fault() == "text is cut at column 4 of row 0");
    Grid covered{{20, 3}};
    covered.write({0, 1}, "yours");
    covered.write({1, 1}, "best");
    CHECK(covered.fault() == "text is covered at column 1 of row 1");
    Grid boxed{{20, 3}};
    boxed.write_box({}, {{{"one"}}, {{"two"}}, {{"three"}}}, {20, 2});
    CHECK(boxed.text() == "one\n         [Tab: more]\n\n");
    CHECK((boxed.fault().empty() && text_of(boxed.overflow) == "one\ntwo\nthree\n"));
}

TEST_CASE("each form and each guardian has a look, a drawing and a line of its own", "[view]") {
    const dungeon::Ruleset& ruleset = dungeon::gauntlet2::ruleset();
    std::vector<std::pair<Scene, std::string_view>> scenes;
    for (const dungeon::Twist omen : ruleset.twists.omens())
        if (const dungeon::TwistRow& form = ruleset.twists[omen]; form.monster)
            scenes.emplace_back(Scene{concat("@..", form.look[1])}.with({form.name}, ruleset), form.brief);
    for (const dungeon::GuardianRow& guardian : ruleset.guardians) {
        Scene& scene =
            scenes.emplace_back(Scene{concat("@..", guardian.look[1])}.with({}, ruleset), guardian.brief)
                .first;
        scene.monsters[0].guardian = true;
    }
    REQUIRE(scenes.size() == 20);
    const Size size = GENERATE(Size{80, 24}, Size{100, 31}, Size{120, 40}, Size{200, 55});
    std::set<std::string> drawings;
    for (const auto& [scene, behaviour] : scenes) {
        Grid grid{size};
        draw(grid, dungeon::Game{scene, 1}, {});
        const std::string cells = cells_of(grid, {4, 1});
        CHECK(length(cells) - std::ranges::count(cells, ' ') >= (size.width > 80 ? 11 : 6));
        CHECK_THAT(grid.text(), has(std::string{behaviour.substr(1)}));
        drawings.insert(cells);
    }
    CHECK(drawings.size() == scenes.size());
}

TEST_CASE("look shades the tiles that a form threatens", "[view]") {
    const Scene scene =
        Scene{"@....../......./...J.../......./......."}.with({"knight"}, dungeon::gauntlet2::ruleset());
    const TileSet reach = coach::reach_of(scene, {4, 3});
    CHECK(
        (reach.size() == 12 && reach.contains({2, 2}) && reach.contains({4, 2}) && !reach.contains({3, 2})));
    Grid grid{{80, 24}};
    draw(grid, dungeon::Game{scene, 1}, {}, {.threatened = reach});
    CHECK(cells_of(grid, {2, 2}) == ", , , , , , , , , , ,");
    CHECK_THAT(grid.text(), has(",,, within its reach") && !has(std::string{marked_symbol.text}));
}

TEST_CASE("the news tells a second monster of a kind from the first", "[view]") {
    CHECK(text_of(news(Scene{"S@S"}.played("e"))) == "You kill the snake. Another snake hits you for 1.");
    CHECK(text_of(news(Scene{"B@B"}.played("e"))) == "You hit the bird for 1. Another bird hits you for 1.");
    CHECK_THAT(text_of(news(Scene{"@B", {"cross"}}.played("1"))), has("The bird hits you"));
}

TEST_CASE("a monster on the exit has the exit beside its hit points", "[view]") {
    Scene scene{"@..>"};
    scene.monsters.push_back({.at = scene.exit, .hp = 3_hp});
    Grid grid{{80, 24}};
    draw(grid, dungeon::Game{scene, 1}, {});
    CHECK(cells_of(grid, scene.exit) == R"( (o,o) //(B)\\[>]ooo )");
}

TEST_CASE("a crowded heading drops the seed before the word practice", "[view]") {
    Grid grid{{80, 24}};
    draw_edges(grid, Frame::within(grid.size()), {{std::string(50, 'x')}},
               {.corner = "practice, seed 736456649011211"});
    CHECK_THAT(grid.text(), has("practice") && !has("seed"));
}

TEST_CASE("one cause makes one sentence", "[view]") {
    const auto told = [](const Scene& scene, std::string_view actions) {
        return text_of(news(scene.played(actions)));
    };
    CHECK_THAT(told(Scene{"#S/@$B/#T"}.with({"dazzle", "hush"}), "e"),
               Catch::Matchers::Equals("You take the gold. The gold dazzles, killing the snake and the "
                                       "tank, and hitting the bird for 2."));
    CHECK(told(Scene{"@SB#/##"}.with({"pack"}), "e") == "You kill the snake.");
    CHECK(told(Scene{"@B.T"}.with({"shove"}, dungeon::gauntlet2::ruleset()), "e")
              .starts_with("You hit the bird for 1. You shove, hitting the bird for 1."));
    CHECK(told(Scene{"@....T"}.with({"ram"}, dungeon::gauntlet2::ruleset()), "e") ==
          "A ram charges, hitting you for 1.");
    CHECK(told(Scene{"B@B", {"power"}}, "1") == "You cast power. 2 birds hit you for 2 in all.");
    CHECK_THAT(describe_gold(Scene{"@."}.with({"lore"})), has("Each gives a spell"));
}

TEST_CASE("the account of a blow names everything that struck", "[view]") {
    const Scene scene{"B@B/.T", {"power"}};
    coach::Analysis analysis{{dungeon::Game{scene, 1}, std::vector<std::string>{"1"}}};
    analysis.proofs = coach::account_for_blows(analysis.history, {});
    CHECK_THAT(text_of(blow_list(analysis)), has("You lost 3 hp to ") && has("2 birds") && has("the tank"));
}

TEST_CASE("the rows of a run's levels have a key for every finding", "[view]") {
    const journal::Run run = test::golden("dungeon-won");
    const auto panel = [&](std::initializer_list<int> turns, Size room = {25, 21}) {
        coach::Analysis analysis{{journal::AnyGame{run.header()}.as<dungeon::Game>(), run.actions()}};
        for (const int turn : turns)
            analysis.findings.push_back({coach::Finding::Kind::mistake, turn});
        return text_of(run_panel(analysis, 0, "ABCDE", room));
    };
    CHECK_THAT(panel({8}), has("A turn 8   mistake") && has("level 1 @") && has("level 6 "));
    CHECK_THAT(panel({1, 2, 3, 4, 5}), has("ABCDE"));
    CHECK(std::ranges::count(panel({1, 2, 3, 4, 5}, Board{smallest_screen}.sidebar_size()), '\n') == 5);
}

TEST_CASE("a wrapped definition keeps to one column, at every width", "[view]") {
    for (int width = 38; width <= 78; ++width) {
        for (const int indent : {6, 11, 13, 14, 17, 22}) {
            std::set<std::size_t> columns;
            for (const view::Line& line : view::definition(
                     {{"TERM"}}, test::replaced(std::string(40, '.'), ".", "word "), indent, width))
                columns.insert(view::text_of(line).find("word"));
            columns.erase(std::string::npos);
            CHECK(columns.size() == 1);
        }
    }
    CHECK(in_column("6549", 4) + "killed" == "6549 killed");
}
