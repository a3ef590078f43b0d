#include "brough/core/floor_plan.hpp"
#include "brough/core/game_seed.hpp"
#include "brough/core/text.hpp"
#include "support/catch.hpp"

#include <set>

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

TEST_CASE("a secret seed has 128 bits, each of which changes its streams", "[core]") {
    const GameSeed seed = GameSeed::secret(0x0706'0504'0302'0100, 0x0f0e'0d0c'0b0a'0908);
    CHECK(to_text(seed) == "000102030405060708090a0b0c0d0e0f");
    CHECK(GameSeed::parse("000102030405060708090A0B0C0D0E0F") == seed);
    for (const char* text : {"", "-1", "0x10", "18446744073709551616", "000102030405060708090a0b0c0d0e0",
                             "g00102030405060708090a0b0c0d0e0f"})
        CHECK_FALSE(GameSeed::parse(text));

    std::set<Seed> streams;
    for (unsigned bit = 0; bit < 64; ++bit)
        streams.insert({GameSeed::secret(std::uint64_t{1} << bit, 0).derive(1),
                        GameSeed::secret(0, std::uint64_t{1} << bit).derive(1)});
    CHECK(streams.size() == 128);
    CHECK(GameSeed{42}.derive(1, 2) == hash_of(42, 1, 2));
}
