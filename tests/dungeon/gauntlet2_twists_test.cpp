#include "brough/dungeon/gauntlet2/gauntlet2.hpp"
#include "dungeon/scene.hpp"

using namespace brough;
using namespace brough::dungeon;

namespace {

Scene under(std::initializer_list<std::string_view> twists, const std::string& rows,
            std::initializer_list<std::string_view> spells = {}) {
    return Scene{rows, spells}.with(twists, gauntlet2::ruleset());
}

} // namespace

TEST_CASE("forms of the bird", "[dungeon]") {
    CHECK(under({"swooper"}, "@..#B").result("e") == ".@B#. 3 B3");
    CHECK(under({"swooper"}, "@.#B").result("e") == ".@#B 2 B3");
    CHECK(under({"swooper"}, "@.##B").result("e") == ".@##B 3 B3");
    CHECK(under({"hen"}, "B@.", {"bolt"}).result("1") == "S@. 3 S1");
    CHECK(under({"swift"}, "@B.").result("e") == "@.B 3 B2");
    CHECK(under({"swift"}, "@B").result("e") == "@B 3 B2");
}

TEST_CASE("forms of the snake", "[dungeon]") {
    CHECK(under({"cobra"}, "@...S").result("e") == ".@..S 2 S1");
    CHECK(under({"cobra"}, "@....S").result("e") == ".@.S.. 3 S1");
    CHECK(under({"adder"}, "@....S").result("e") == ".@...S 3 S1");
    CHECK(under({"adder"}, "@....S").result("ee") == "..@S.. 2 S1");
    CHECK(under({"winder"}, "@..#/###S").result("e") == ".@S/###. 2 S1");
}

TEST_CASE("forms of the tank", "[dungeon]") {
    CHECK(under({"ram"}, "@....T").result("e") == ".@T... 2 T2z");
    CHECK(under({"ram"}, "@.#..T").result("e") == ".@#.T. 3 T2z");
    CHECK(under({"turtle"}, "@T").result("e") == "@T 2 T2z");
    CHECK(under({"turtle"}, "@..T").result("ee") == ".@T. 3 T1");
    CHECK(under({"sapper"}, "@...T").result("e") == ".@.T^ 3 T2z");
}

TEST_CASE("forms of the eater", "[dungeon]") {
    CHECK(under({"spitter"}, "@.#E").result("e") == ".@#E 2 E1");
    CHECK(under({"spitter"}, "@..#E").after("e").player.hp == 3_hp);
    CHECK(under({"mole"}, "@.##E").result("e") == ".@#E. 3 E1.5");
    CHECK(under({"splitter"}, "@.###E").after("ew").monsters.size() == 1);
    const Position split = under({"splitter"}, "@.###E").after("ewe");
    REQUIRE(split.monsters.size() == 2);
    CHECK((split.monsters[0].hp == 1_hp && split.monsters[1].hp == 1_hp));
}

TEST_CASE("forms of the jester", "[dungeon]") {
    CHECK(under({"bomber"}, "J@/S", {"bolt"}).result("1") == ".@/. 2");
    CHECK(under({"tumbler"}, "@.#/##J").result("e") == ".@/##J 2 J2");
    CHECK(under({"knight"}, "@.##/###J").result("e") == ".@/###J 2 J2");
    CHECK(under({"knight"}, "@.#/##J").result("e") == ".@/##J 3 J2");
}

TEST_CASE("omens of the dungeon", "[dungeon]") {
    CHECK(under({"warp"}, "..@###B").result("w") == "B@.###. 3 B3");
    CHECK(under({"pack"}, "@BB").result("e") == "@BB 2 B2 B3");
    CHECK(under({"pack"}, "@B").result("e") == "@B 3 B2");
    CHECK(under({"trail"}, "@..").result("ee") == ".^@ 3");
    CHECK(under({"trail"}, "@..").result("ew") == "@^. 2");
    for (Seed seed = 0; seed < 20; ++seed) {
        CHECK(under({"ambush"}, "@$....>").after("e", seed).monsters[0].at.x <= 4);
        CHECK(under({"wardens"}, "@$....>").after("e", seed).monsters[0].at.x >= 5);
    }
}

TEST_CASE("boons that attack", "[dungeon]") {
    CHECK(under({"lunge"}, "@.B").result("e") == ".@B 3 B2");
    CHECK(under({"graze"}, "#B/@./#S").result("e") == "#B/.@/#. 3 B2");
    CHECK(under({"spear"}, "@B.S#S").result("e") == "@B..#S 3 B2 S1");
    CHECK(under({"sweep"}, "S@B/#S").result("e") == ".@B/#. 3 B2");
    CHECK(under({"pyre"}, "@SB.B").result("e") == "@B.B. 3 B2 B3");
    CHECK(under({"gilt"}, "@$B#.").after("e").player.power);
}

TEST_CASE("boons that push", "[dungeon]") {
    CHECK(under({"shove"}, "@B...").result("e") == "@..B. 3 B2");
    CHECK(under({"shove"}, "@B.").result("e") == "@.B 3 B1");
    CHECK(under({"gust"}, "@B...", {"power"}).result("1") == "@.B.. 3 B3");
}

TEST_CASE("boons that stun", "[dungeon]") {
    CHECK(under({"dazzle"}, "@$B").after("e").player.hp == 3_hp);
    CHECK(under({}, "@$B").after("e").player.hp == 2_hp);
    CHECK(under({"flash"}, "@B", {"power"}).result("1") == "@B 3 B3");
    CHECK(under({"dread"}, "B@S").result("e") == "B@. 3 B3");
    CHECK(under({"arc"}, "@B/B").result("e") == "@B/B 3 B2 B3");
    CHECK(under({"arc"}, "B@B/#B").result("e") == "B@B/#B 2 B3 B2 B3");
}

TEST_CASE("boons of gold, spells, walls and health", "[dungeon]") {
    CHECK(under({"bounty"}, "@S").result("e") == "@$ 3");
    CHECK(under({"magnet"}, "@.$").after("e").score == 1);
    CHECK(under({"feast"}, "@$$#.").with_shield().after("ee").player.hp == 4_hp);
    CHECK(under({"echo"}, "@.", {"power"}).after("1").player.spells_held() == 1);
    CHECK(under({"echo"}, "@.", {"power"}).after("11").player.spells_held() == 0);
    CHECK(under({"echo"}, "@.", {"mulligan"}).after("1").player.spells_held() == 1);
    CHECK(under({"pick"}, "@#.").result("ee") == ".@. 3");
    CHECK(under({"vault"}, "@#.").result("e") == ".#@ 3");
    CHECK_FALSE(is_legal(under({"vault"}, "@##."), Action::step(Direction::east)));
    CHECK(under({"ward"}, "B.@.B").result("e") == ".B.@B 3 B3 B3");
    CHECK(under({"ward"}, "B@B").result("ee") == "B@B 2 B3 B1");
}

TEST_CASE("pairs do what neither does alone", "[dungeon]") {
    SECTION("shove and breach: a push opens a wall") {
        CHECK(under({"shove", "breach"}, "@B#.").result("e") == "@B.. 3 B1");
    }
    SECTION("pick and rubble: digging kills through a wall") {
        CHECK(under({"pick", "rubble"}, "@##S").result("e") == "@.#. 3");
    }
    SECTION("dig and rubble: one spell strikes the whole board") {
        CHECK(under({"rubble"}, "@###B/##S", {"dig"}).after("1").monsters.empty());
    }
    SECTION("dread and sting: one kill sets off the next") {
        CHECK(under({"dread", "sting"}, "S@S.S").result("e") == ".@... 3");
    }
    SECTION("bravery and sting: the shield kills every snake") {
        CHECK(under({"sting"}, "@#S#S#B", {"bravery"}).result("1") == "@#.#.#B 3 B2");
    }
    SECTION("arc and sting: an attack kills round a corner") {
        CHECK(under({"arc", "sting"}, "@B/##S").result("e") == "@B/##. 3 B2");
    }
    SECTION("lunge and spear: a step runs a whole line through") {
        CHECK(under({"lunge", "spear"}, "@.S.S.S").result("e") == ".@..... 3");
    }
    SECTION("shove and lunge: a step throws a monster back") {
        CHECK(under({"shove", "lunge"}, "@.B..").result("e") == ".@..B 3 B2");
    }
    SECTION("sweep and shove: one attack clears both sides") {
        CHECK(under({"sweep", "shove"}, "..B@B..").result("e") == "B..@..B 3 B2 B2");
    }
    SECTION("gilt and spear: gold makes one blow kill a line") {
        Scene scene = under({"gilt", "spear"}, "@$BBB").with_shield();
        scene.floor.insert({1, 7});
        const Position after = scene.after("ee");
        CHECK(std::ranges::none_of(after.monsters,
                                   [](const Monster& each) { return each.at.y == 1 && each.at.x > 2; }));
    }
    SECTION("bounty and magnet: a kill pays from a tile away") {
        CHECK(under({"bounty", "magnet"}, ".@S").after("ewe").score == 1);
    }
    SECTION("pyre and bounty: one blow turns a nest to gold") {
        CHECK(under({"pyre", "bounty"}, "@SSS").result("e") == "@$$$ 3");
    }
    SECTION("gust and bolt: one spell kills ahead and clears your back") {
        CHECK(under({"gust"}, "..B@B..", {"bolt"}).result("1") == "...@.B. 3 B3");
    }
    SECTION("flash and echo: one spell stuns twice") {
        CHECK(under({"flash", "echo"}, "B@B", {"power"}).result("11") == "B@B 3 B3 B3");
    }
}
