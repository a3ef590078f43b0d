#include "dungeon/scene.hpp"

using namespace brough;
using namespace brough::dungeon;

TEST_CASE("a bird closes in, and attacks from an adjacent tile", "[dungeon]") {
    CHECK(picture(Scene{"@...B"}.after("e")) == ".@.B.");
    const Position hit = Scene{"@.B"}.after("e");
    CHECK(picture(hit) == ".@B");
    CHECK(hit.player.hp == 2_hp);
}

TEST_CASE("a chaser draws between equally near tiles, and leaves a dead end backward", "[dungeon]") {
    CHECK(Scene{"@../.../..B"}.outcomes("s") == Pictures{".../@.B/...", ".../@../.B."});
    CHECK(picture(Scene{".@#B."}.after("w")) == "@.#.B");
    CHECK(picture(Scene{".@#B"}.after("w")) == "@.#B");
}

TEST_CASE("monsters act from the newest to the oldest and block each other", "[dungeon]") {
    CHECK(picture(Scene{".@..BB."}.after("w")) == "@..B..B");
    CHECK(picture(Scene{".BB..@."}.after("e")) == "..BB..@");
}

TEST_CASE("a snake moves twice but bites once", "[dungeon]") {
    CHECK(picture(Scene{"@....S"}.after("e")) == ".@.S..");
    CHECK(Scene{"@..S"}.after("e").player.hp == 2_hp);
    CHECK(Scene{"@.S"}.after("e").player.hp == 2_hp);
    CHECK(Scene{"@...S"}.after("e").player.hp == 3_hp);
}

TEST_CASE("a tank rests every other turn", "[dungeon]") {
    const Scene scene{".@....T"};
    CHECK(picture(scene.after("w")) == "@....T.");
    CHECK(picture(scene.after("we")) == ".@...T.");
    CHECK(picture(scene.after("wew")) == "@...T..");
    CHECK_FALSE(Scene{"@T"}.after("e").monsters[0].stunned);
}

TEST_CASE("an eater prefers an inner wall to the player, and heals by a half", "[dungeon]") {
    const Scene scene{"@.E/.."};
    CHECK(scene.outcomes("e") == Pictures{".@E./..", ".@E/..."});
    CHECK(scene.after("e").monsters[0].hp == 1_hp + half_hp);
    CHECK(scene.after("e").player.hp == 3_hp);
    CHECK(Scene{"@.E./...."}.after("e").player.hp == 2_hp);
}

TEST_CASE("a jester steps, strikes or wastes its turn", "[dungeon]") {
    Scene scene{"@.J./##B"};
    scene.monsters[1].stunned = true;
    std::set<std::pair<std::string, int>> seen;
    for (Seed seed = 0; seed < 50; ++seed)
        seen.emplace(picture(scene.after("e", seed)), scene.after("e", seed).player.hp.rounded_up());
    CHECK(seen == decltype(seen){{".@J./##B", 2}, {".@J./##B", 3}, {".@.J/##B", 3}});
}

TEST_CASE("an attack turns the player, deals 1 and stuns, even an arriving monster", "[dungeon]") {
    Scene scene{"@B"};
    scene.monsters[0].arriving = GENERATE(0, 2);
    const Position after = scene.after("e");
    CHECK(after.player.facing == Direction::east);
    CHECK(after.player.hp == 3_hp);
    CHECK(after.monsters[0].hp == 2_hp);
    CHECK(picture(scene.after("eee")) == "@.");
}

TEST_CASE("a new monster acts on its second turn", "[dungeon]") {
    Scene scene{".@...B"};
    scene.monsters[0].arriving = arrival_turns;
    CHECK(picture(scene.after("w")) == "@....B");
    CHECK(picture(scene.after("we")) == ".@..B.");
}

TEST_CASE("monsters walk over gold and the exit", "[dungeon]") {
    CHECK(picture(Scene{".@..>$B"}.after("wew")) == "@..B>$.");
}
