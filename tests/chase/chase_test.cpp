#include "brough/chase/game.hpp"
#include "support/catch.hpp"
#include "support/plays.hpp"

#include <cmath>

using namespace brough;
using namespace brough::chase;

namespace {

Position open_board(Point player, std::initializer_list<Hunter> hunters) {
    return {.floor = TileSet::inner(), .player = player, .gold = {7, 7}, .hunters = hunters};
}

Position after(const Position& position, const char* stride) {
    Game game{position, 1};
    REQUIRE(game.play(stride));
    return game.position();
}

} // namespace

TEST_CASE("a hunter's direction is the rounded cosine and sine", "[chase]") {
    for (Point to{-6, -6}; to.y <= 6; ++to.y) {
        for (to.x = -6; to.x <= 6; ++to.x) {
            const double angle = std::atan2(to.y, to.x);
            if (to != Point{})
                CHECK(rounded_direction(to) == Point{static_cast<int>(std::lround(std::cos(angle))),
                                                     static_cast<int>(std::lround(std::sin(angle)))});
        }
    }
}

TEST_CASE("hunters charge at where the player stood, a tile for each step and at least one", "[chase]") {
    const Position start = open_board({3, 3}, {{{1, 3}, 9}});
    CHECK(after(start, ".").hunters[0] == Hunter{{2, 3}, 8});
    CHECK(after(start, "sss").hunters[0].at == Point{4, 3});
    CHECK(after(start, "sss").hp == 3);
}

TEST_CASE("a charge crosses walls, and stops at the ring, a hunter or the player", "[chase]") {
    Position walled = open_board({5, 1}, {{{1, 1}, 9}});
    walled.floor.erase({2, 1});
    CHECK(after(walled, "ss").hunters[0].at == Point{3, 1});
    CHECK(after(open_board({7, 1}, {{{6, 1}, 9}}), "sss").hunters[0].at == Point{7, 1});
    CHECK(after(open_board({7, 1}, {{{1, 1}, 9}, {{3, 1}, 9}}), "sss").hunters[0].at == Point{2, 1});
    const Position hit = after(open_board({3, 3}, {{{1, 3}, 9}}), "sn");
    CHECK(hit.hunters[0].at == Point{2, 3});
    CHECK(hit.hp == 2);
}

TEST_CASE("a stride is at most three steps, through neither walls nor hunters", "[chase]") {
    Game game{open_board({1, 1}, {{{2, 1}, 9}}), 1};
    for (const char* stride : {"n", "e", "sen", "ssss", "", "x", "s."})
        CHECK_FALSE(game.play(stride));
    CHECK(game.standing().turns == 0);
}

TEST_CASE("gold is taken by ending on it, and raises a longer-lived hunter far away", "[chase]") {
    const Position start = open_board({6, 7}, {{{1, 1}, 1}});
    CHECK(after(start, "en").score == 0);
    const Position taken = after(start, "e");
    CHECK(taken.status == Status::playing);
    CHECK(taken.score == 1);
    REQUIRE(taken.hunters.size() == 1);
    CHECK(taken.hunters[0].life == 17);
    CHECK(kings_moves(taken.hunters[0].at, taken.player) >= 3);
    CHECK(kings_moves(taken.gold, taken.player) >= 3);
}

TEST_CASE("outlasting the hunters doubles the gold, but a last blow still kills", "[chase]") {
    Position start = open_board({3, 3}, {{{2, 3}, 1}});
    start.score = 4;
    CHECK(after(start, ".").status == Status::won);
    CHECK(after(start, ".").score == 8);
    start.hp = 1;
    CHECK(after(start, ".").status == Status::dead);
}

TEST_CASE("every chase starts fairly and keeps its creatures apart", "[chase]") {
    Random random{1};
    int faults = 0;
    for (Seed seed = 0; seed < 1000; ++seed) {
        journal::AnyGame game{test::header_for(journal::Mode::chase, seed)};
        const Position& position = game.as<Game>().position();
        REQUIRE(position.hunters.size() == 2);
        faults += position.hunters[0].life == 15 && kings_moves(position.gold, position.player) >= 2 ? 0 : 1;
        while (position.status == Status::playing) {
            game.play(test::random_action(game, random));
            const TileSet hunters = position.hunter_tiles();
            faults += hunters.size() == position.hunters.size() && !hunters.contains(position.player) &&
                              position.floor.contains(position.player)
                          ? 0
                          : 1;
        }
    }
    CHECK(faults == 0);
}
