#include "dungeon/scene.hpp"

using namespace brough;
using namespace brough::dungeon;

namespace {

Scene stunned(Scene scene) {
    for (Monster& monster : scene.monsters)
        monster.stunned = true;
    return scene;
}

std::string hand(const Position& position) {
    std::string text;
    for (const auto slot : position.player.spells)
        text += concat(slot ? Rules{}.row(*slot).name : "-", ' ');
    return text;
}

} // namespace

TEST_CASE("woop reaches every free tile and takes what is there", "[dungeon]") {
    const Scene scene = stunned(Scene{"@B>", {"woop"}});
    CHECK(scene.after("1").level == 2);
    Scene hoard = stunned(Scene{"@B$.T>", {"woop"}});
    hoard.monsters[1].at = hoard.exit;
    std::set<int> landings;
    for (Seed seed = 0; seed < 50; ++seed) {
        const Position after = hoard.after("1", seed);
        landings.insert(after.player.at.x);
        CHECK(after.score == (after.player.at.x == 3 ? 1 : 0));
    }
    CHECK(landings == std::set{3, 4, 5});
}

TEST_CASE("quake deals 2 for each adjacent wall, the outer ring included", "[dungeon]") {
    const Position after = stunned(Scene{"S.B../.@.B./.....", {"quake"}}).after("1");
    CHECK(picture(after) == "..B../.@.B./.....");
    CHECK(after.monsters[0].hp == 1_hp);
    CHECK(after.monsters[1].hp == 3_hp);
    CHECK(after.player.hp == 3_hp);
    CHECK(Scene{"@./..", {"quake"}}.played("1").standing() == Standing{Status::dead, 1, 0, 1, "quake"});
}

TEST_CASE("maelstrom scatters every monster, to arrive again", "[dungeon]") {
    const Scene scene{"@B.>", {"maelstrom"}};
    CHECK(scene.outcomes("1") == Pictures{"@.B>", "@..B"});
    CHECK(scene.after("1").monsters[0].arriving == 1);
}

TEST_CASE("mulligan deals the level anew at 1 hp, keeps the hand and ends the turn", "[dungeon]") {
    Scene scene{"@B", {"mulligan", "mulligan", "bolt"}};
    scene.level = 3;
    scene.player.shield = 1;
    const Position after = scene.after("1");
    CHECK(after.level == 3);
    CHECK(after.player.hp == 1_hp);
    CHECK(hand(after) == "- mulligan bolt ");
    CHECK(after.monsters.size() == 4);
    CHECK(after.monsters[0].arriving == arrival_turns);
    CHECK(after.spawn_in == Numbers{}.first_spawn_gap);
    CHECK(scene.after("12").floor != after.floor);
}

TEST_CASE("aura heals the player and adjacent monsters, to no more than 6", "[dungeon]") {
    Scene scene = stunned(Scene{"S@TB", {"aura"}});
    scene.monsters[1].hp = 5_hp + half_hp;
    const Position after = scene.after("1");
    CHECK(after.player.hp == 4_hp);
    CHECK(after.monsters[0].hp == 2_hp);
    CHECK(after.monsters[1].hp == 6_hp);
    CHECK(after.monsters[2].hp == 3_hp);
}

TEST_CASE("dash passes over gold and the exit, and stuns where it lands", "[dungeon]") {
    const Position after = Scene{"B.$>@/#S", {"dash"}}.after("1");
    CHECK(picture(after) == "B@$>./#.");
    CHECK(after.monsters[0].hp == 2_hp);
    CHECK(after.player.hp == 3_hp);
    CHECK(Scene{"B@", {"dash"}}.after("1").monsters[0].hp == 3_hp);
    CHECK(Scene{"$.@", {"dash"}}.after("1").score == 1);
}

TEST_CASE("a dash onto the exit hurts nobody on the next level", "[dungeon]") {
    const Game game = Scene{">.@/B", {"dash"}}.played("1");
    CHECK(game.position().level == 2);
    CHECK(std::ranges::count(game.events(), EventKind::hit, &Event::kind) == 0);
}

TEST_CASE("dig clears every inner wall and heals 2", "[dungeon]") {
    const Position after = Scene{"@", {"dig"}}.after("1");
    CHECK(after.floor == TileSet::inner());
    CHECK(after.player.hp == 5_hp);
}

TEST_CASE("kingmaker heals monsters and puts gold under them, except on the exit", "[dungeon]") {
    Scene scene{".@..B.T/>", {"kingmaker"}};
    scene.monsters[1].at = scene.exit;
    const Position after = scene.after("1");
    CHECK(picture(after) == "T@.B$../>");
    CHECK(after.gold.size() == 1);
    CHECK(after.monsters[0].hp == 4_hp);
}

TEST_CASE("alchemy turns adjacent inner walls to gold", "[dungeon]") {
    CHECK(picture(Scene{".@", {"alchemy"}}.after("1")) == ".@$/#$");
}

TEST_CASE("power makes one attack deal 6", "[dungeon]") {
    Scene scene = stunned(Scene{"@B", {"power"}});
    scene.monsters[0].hp = 6_hp;
    CHECK(scene.after("1").player.power);
    CHECK(picture(scene.after("1e")) == "@.");
    CHECK_FALSE(scene.after("1e").player.power);
}

TEST_CASE("bubble copies each spell one slot down, but never a bubble", "[dungeon]") {
    CHECK(hand(Scene{"@.", {"bolt", "bubble", "", "ex", ""}}.after("2")) == "bolt bolt - ex ex ");
    CHECK(hand(Scene{"@.", {"bubble", "bubble"}}.after("2")) == "bubble - ");
}

TEST_CASE("bravery stuns everyone and shields for this turn and the next", "[dungeon]") {
    const Scene scene{"@B", {"bravery", "power", "power"}};
    CHECK(scene.after("12").player.hp == 3_hp);
    CHECK(scene.played("12").events().back().kind == EventKind::block);
    CHECK(scene.after("123").player.hp == 2_hp);
    CHECK(Scene{"@.", {"bravery", "quake"}}.after("12").player.hp == 3_hp);
}

TEST_CASE("bolt deals 4 to everything ahead, up to a wall", "[dungeon]") {
    CHECK(picture(stunned(Scene{"B#BT.@B", {"bolt"}}).after("1")) == "B#...@B");
}

TEST_CASE("cross deals 2 in four directions, and does not stun", "[dungeon]") {
    const Position after = stunned(Scene{"ST./T@T/.T.", {"cross"}}).after("1");
    CHECK(picture(after) == "S../.@./...");
    CHECK(Scene{"@B", {"cross"}}.after("1").player.hp == 2_hp);
}

TEST_CASE("ex deals 3 along the diagonals, between walls that touch at a corner", "[dungeon]") {
    CHECK(picture(stunned(Scene{"B#B/#@T/B##/###B", {"ex"}}).after("1")) == ".#./#@T/./###B");
}
