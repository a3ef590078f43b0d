#include "brough/journal/reader.hpp"
#include "brough/ui/runs/launch.hpp"
#include "brough/ui/screens.hpp"
#include "brough/view/chase/chase_view.hpp"
#include "brough/view/duel/arena_view.hpp"
#include "brough/view/duel/duel_view.hpp"
#include "brough/view/runs/run_view.hpp"
#include "support/catch.hpp"
#include "support/fake_console.hpp"
#include "support/plays.hpp"

#include <set>

using namespace brough;
using namespace brough::test;

namespace {

/// Plays a duel of two players at one keyboard on seed 3, from the start of the first round.
struct Match {
    explicit Match(const std::string& script, bool holds = false, Size size = {80, 24}) {
        player.reports_holds = holds;
        player.size = size;
        screen = player.play(
            [](const ui::Context& context) {
                return start_run(context,
                                 {.mode = journal::Mode::duel, .opponent = journal::Opponent::keyboard}, 3);
            },
            script);
    }

    journal::Run run() const { return journal::read_run(read(journals_in(player.data.path()).at(0))); }
    duel::Tank tank(duel::Side side) const { return run().game().as<duel::Game>().arena().tanks[side]; }
    int orders(const std::string& action) const {
        const journal::Run played = run();
        return static_cast<int>(std::ranges::count(played.actions(), action));
    }

    Player player;
    std::string screen;
};

} // namespace

TEST_CASE("a held turn is steady, and taps all count", "[ui]") {
    CHECK(Match{"p~~dddd"}.orders("r.") == 4);
    // The first repeat comes after half a second, and then there are thirty a second.
    CHECK(Match{"p~~d" + std::string(7, '*')}.orders("r.") == 3);
    CHECK(Match{"p~~d" + std::string(16, '*')}.orders("r.") == 5);
}

TEST_CASE("a held brake stops at rest, a second tap reverses, and the gear is shown", "[ui]") {
    CHECK_THAT(Match{"p~~w~"}.screen, has("fwd") && has("player two"));
    CHECK(Match{"p~~ws" + std::string(20, '*') + "~"}.tank(0).gear == 0);
    CHECK_THAT(Match{"p~~wss~"}.screen, has("rev"));
}

TEST_CASE("where keys are reported as held, two tanks drive for as long as theirs are", "[ui]") {
    CHECK_THAT((Match{"", true}.screen), has("Hold a key"));
    CHECK_THAT(Match{""}.screen, has("latches"));
    const std::string both_down = "p~~\x1b[119u\x1b[1;1:1B~";
    CHECK(Match{both_down, true}.tank(0).gear == 1);
    const Match one_let_go{both_down + "\x1b[119;1:3u", true};
    CHECK(Match{"p~~\x1b[49u\x1b[49:33;2:3u~~", true}.orders("x.") == 1);
    const Match unfocused{both_down + "\x1b[O", true};
    CHECK((unfocused.tank(0).gear == 0 && unfocused.tank(1).gear == 0));
    CHECK(one_let_go.tank(0).gear == 0);
    CHECK(one_let_go.tank(1).gear == -1);
    CHECK(Match{"p~~\x1b[100u\x1b[100;1:2u~\x1b[100;1:3u~~", true}.orders("r.") == 10);
}

TEST_CASE("the panel shows the shots that are ready, and a stray q asks first", "[ui]") {
    CHECK_THAT(Match{"p~~1~1"}.screen, has("ooo..") && has("ooooo"));
    CHECK_THAT(Match{"p~~q~"}.screen, has("Save and quit? Press q again."));
    CHECK_THAT(Match{"p~~qq"}.player.farewell, has("saved"));
}

TEST_CASE("a duel that is given up before its first round still has an ending", "[ui]") {
    CHECK_THAT(Match{"gg~"}.screen, has("You gave up"));
}

TEST_CASE("at 40x16 the opening box hides neither tank, and the fire key is shown", "[ui]") {
    for (Seed seed = 0; seed < 40; ++seed) {
        Player player;
        player.size = {40, 16};
        const std::string screen = player.play(
            [&](const ui::Context& context) { return start_run(context, {journal::Mode::duel}, seed); }, "");
        const std::string arena = screen.substr(0, screen.rfind("[1]"));
        CHECK_THAT(arena, has("[1]") && has("(2)"));
        CHECK_THAT(screen, has("Space fire"));
    }
}

TEST_CASE("each heading has its own picture even in a corner, and the aim shows the bounce", "[view]") {
    duel::Arena arena = duel::Arena::deal({9, 5}, 3);
    const int nearest = duel::wall_thickness / 2 + arena.tanks[0].body.half.x;
    const auto picture = [&](bool aims) {
        view::Grid grid{{80, 24}};
        view::draw_arena(grid, arena, {.aims = {aims, false}}, false);
        return grid.text();
    };
    CHECK_THAT(picture(true), has("+"));
    for (const Point corner :
         {Point{nearest, nearest}, Point{9 * duel::cell - nearest, 5 * duel::cell - nearest}}) {
        std::set<std::string> pictures;
        arena.tanks[0].body.at = corner;
        for (int& heading = arena.tanks[0].heading = 0; heading < duel::headings; ++heading)
            pictures.insert(picture(false));
        CHECK(pictures.size() == duel::headings);
    }
}

TEST_CASE("a death says what killed whom, and a dying tank keeps its colour", "[view]") {
    duel::Game game{3, {1}};
    for (game.play("9x5"); game.stage() != duel::Stage::countdown;)
        game.play("x.");
    view::Grid grid{{80, 24}};
    view::draw(grid, game, {});
    CHECK_THAT(grid.text(), has("[1] was hit by its own shot"));
    duel::Arena arena = duel::Arena::deal({9, 5}, 3);
    arena.tanks[0].body.hp = arena.tanks[1].body.hp = 2;
    const auto tanks = view::draw_arena(grid, arena, {}, false).tanks;
    CHECK(grid.at(tanks[0] + Point{1, 0}).ink != grid.at(tanks[1] + Point{1, 0}).ink);
}

TEST_CASE("the chase says what gold is worth, and a replay shows the stride that was taken", "[ui]") {
    Player player;
    const auto chase = [](const ui::Context& context) {
        return start_run(context, {journal::Mode::chase}, 3);
    };
    CHECK_THAT(player.play(chase, ""), has("Stop on gold") && has("doubles") && has("a win now scores 0"));
    const journal::Run run = golden("chase-dead");
    journal::AnyGame game{run.header()};
    for (const std::string& action : run.actions()) {
        game.play(action);
        view::Grid grid{{80, 24}};
        view::draw(grid, run.header(), game, {});
        const int hits = game.as<chase::Game>().events().hits();
        const bool dead = game.as<chase::Game>().position().status == Status::dead;
        CHECK_THAT(grid.text(), has(dead ? "kills you" : hits > 0 ? concat("costs ", hits, " hp") : "safe"));
        CHECK_THAT(grid.text(), has("took ") && !has("stride ..."));
    }
    player.size = {40, 16};
    CHECK_THAT(player.play(chase, ""), has("#h#"));
}

TEST_CASE("a hunter that stands on a wall leaves some of it in sight on a small board", "[ui]") {
    chase::Position position{
        .floor = TileSet::inner(), .player = {1, 1}, .gold = {7, 7}, .hunters = {{{4, 4}, 9}}};
    position.floor.erase({4, 4});
    view::Grid grid{{40, 16}};
    view::draw(grid, chase::Game{position, 1}, {});
    CHECK_THAT(grid.text(), has("#H9"));
}

TEST_CASE("the chase marks a stride that would kill differently from one that would hurt", "[ui]") {
    const auto planned_at = [](int hp) {
        chase::Position position{
            .floor = TileSet::inner(), .player = {3, 3}, .gold = {7, 7}, .hunters = {{{4, 3}, 9}}};
        position.hp = hp;
        view::Grid grid{{80, 24}};
        view::draw(grid, chase::Game{position, 1}, {}, {.plan = chase::Stride{}});
        return grid.text();
    };
    CHECK_THAT(planned_at(2), has("costs 1 hp") && has("!") && !has("!!"));
    CHECK_THAT(planned_at(1), has("kills you") && has("!!"));
}
