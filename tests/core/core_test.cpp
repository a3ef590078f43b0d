#include "brough/core/floor_plan.hpp"
#include "brough/core/text.hpp"
#include "support/catch.hpp"

using namespace brough;

TEST_CASE("the random stream is SplitMix64", "[core]") {
    Random random{0};
    CHECK(random.next() == 0xe220a8397b1dcdaf);
    CHECK(random.next() == 0x6e789e6aa1b965f4);
}

TEST_CASE("a tile set holds the inner tiles and never the ring", "[core]") {
    for (Point tile; tile.y < 9; ++tile.y) {
        for (tile.x = 0; tile.x < 9; ++tile.x) {
            const bool inner = tile.x % 8 != 0 && tile.y % 8 != 0;
            CHECK(TileSet::inner().contains(tile) == inner);
            for (const Point neighbour : around(tile))
                CHECK(manhattan(tile, neighbour) == 1);
        }
    }
    CHECK(around({7, 7}).size() == 2);
    CHECK(walk_length({1, 1}, TileSet::of({7, 7}), TileSet::inner()) == 12);
    CHECK_FALSE(walk_length({1, 1}, TileSet::of({7, 7}), TileSet::of({7, 7})));
}

TEST_CASE("three tiles in ten are drawn as wall, less those of boards that are thrown away", "[core]") {
    // The slow and obvious generator, for comparison.
    Random random{1};
    int plain = 0;
    int quick = 0;
    for (int boards = 0; boards < 4000;) {
        TileSet floor;
        for (const Point tile : TileSet::inner())
            floor |= random.below(10) < 3 ? TileSet{} : TileSet::of(tile);
        if (floor.size() >= 20 && TileSet::of(floor.nth(0)).spread(floor) == floor) {
            ++boards;
            plain += floor.size();
            quick += generate_floor(random).size();
        }
    }
    CHECK(std::abs(plain - quick) < 1000); // The means may differ by a quarter of a tile for each board.
}

TEST_CASE("only plain decimal is a number", "[core]") {
    CHECK(parse_decimal<Seed>("010") == 10U);
    CHECK(parse_decimal<Seed>("18446744073709551615") == UINT64_MAX);
    for (const char* text : {"", "-1", "+1", " 1", "1 ", "0x10", "1e3", "18446744073709551616"})
        CHECK_FALSE(parse_decimal<Seed>(text));
    CHECK_FALSE(parse_decimal<int>("-1"));
}

TEST_CASE("untrusted text is made safe to print", "[core]") {
    CHECK(harmless("a\x1b[2J\t\x9b") == "a?[2J??");
    CHECK(quote(std::string(100, 'x')).size() == 45);
}
