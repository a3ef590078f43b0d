#include "dungeon/scene.hpp"

using namespace brough;
using namespace brough::dungeon;

namespace {

/// Takes the exit, and returns the next level.
Position next_level(std::initializer_list<std::string_view> twists) {
    return Scene{"@>"}.with(twists).after("e");
}

} // namespace

TEST_CASE("swoop: a bird flies over one wall, and strikes across one", "[dungeon]") {
    CHECK(Scene{"@..#B"}.with({"swoop"}).result("e") == ".@B#. 3 B3");
    CHECK(Scene{"@.#B"}.with({"swoop"}).result("e") == ".@#B 2 B3");
    CHECK(Scene{"@.##B"}.with({"swoop"}).result("e") == ".@##B 3 B3");
    CHECK(Scene{"@.#T"}.with({"swoop"}).result("e") == ".@#T 3 T2z");
}

TEST_CASE("brood: a dead bird leaves a snake, which gives you one move", "[dungeon]") {
    const Scene scene = Scene{"B@.", {"bolt"}}.with({"brood"});
    CHECK(scene.result("1") == "S@. 3 S1");
    CHECK(scene.result("1e") == ".S@ 2 S1");
}

TEST_CASE("scales: a snake arrives with 2 hp", "[dungeon]") {
    CHECK(Scene{"B@.", {"bolt"}}.with({"brood", "scales"}).result("1") == "S@. 3 S2");
}

TEST_CASE("venom: a bite takes the first spell", "[dungeon]") {
    CHECK(Scene{"@.S", {"dig", "ex"}}.with({"venom"}).after("e").player.spells ==
          Hand{std::nullopt, spell_named("ex")});
    CHECK(Scene{"@.B", {"dig"}}.with({"venom"}).after("e").player.spells == Hand{spell_named("dig")});
}

TEST_CASE("charge: a tank rushes down a clear line, and then rests", "[dungeon]") {
    CHECK(Scene{"@....T"}.with({"charge"}).result("e") == ".@T... 2 T2z");
    CHECK(Scene{"@.#..T"}.with({"charge"}).result("e") == ".@#.T. 3 T2z");
}

TEST_CASE("maul: a tank hits for 2", "[dungeon]") {
    CHECK(Scene{"@.T"}.with({"maul"}).result("e") == ".@T 1 T2z");
}

TEST_CASE("spit: an eater strikes from two tiles, over a wall", "[dungeon]") {
    CHECK(Scene{"@.#E"}.with({"spit"}).result("e") == ".@#E 2 E1");
    CHECK(Scene{"@..#E"}.with({"spit"}).after("e").player.hp == 3_hp);
}

TEST_CASE("burrow: an eater comes through the wall", "[dungeon]") {
    CHECK(Scene{"@.##E"}.with({"burrow"}).result("e") == ".@#E. 3 E1.5");
}

TEST_CASE("burst: dying jesters hurt all beside them, each other too", "[dungeon]") {
    CHECK(Scene{".@JS"}.with({"burst", "shove"}).result("e") == ".@.. 2");
    Scene chain = Scene{"J.@/J/S", {"bolt"}}.with({"burst"});
    chain.monsters[1].hp = 1_hp;
    CHECK(chain.result("1") == "..@/./. 3");
}

TEST_CASE("tumble: a jester strikes from a corner", "[dungeon]") {
    CHECK(Scene{"@./##J"}.with({"tumble"}).result("e") == ".@/##J 2 J2");
}

TEST_CASE("scent: a chaser takes the way round", "[dungeon]") {
    CHECK(Scene{"@.#.B/#.##./#...."}.outcomes("e") == Pictures{".@#B./#.##./#...."});
    CHECK(Scene{"@.#.B/#.##./#...."}.with({"scent"}).outcomes("e") == Pictures{".@#../#.##B/#...."});
}

TEST_CASE("pack: a monster beside another hits back", "[dungeon]") {
    CHECK(Scene{"@BB"}.with({"pack"}).result("e") == "@BB 2 B2 B3");
    CHECK(Scene{"@B"}.with({"pack"}).result("e") == "@B 3 B2");
}

TEST_CASE("haste, crowd, famine, rest and frailty change a new level", "[dungeon]") {
    CHECK(next_level({"haste"}).spawn_in == 10);
    CHECK(next_level({"crowd"}).monsters.size() == next_level({}).monsters.size() + 2);
    CHECK(next_level({"famine"}).player.hp == 3_hp);
    CHECK(next_level({"rest"}).player.hp == 6_hp);
    CHECK(next_level({"frailty"}).player.hp == 3_hp);
    Scene sturdy = Scene{"@>"}.with({});
    sturdy.rules.add_omen(sturdy.rules.set->twist_named("frailty").value(), 2);
    sturdy.player.hp = 6_hp;
    CHECK(sturdy.after("e").player.hp == 3_hp);
    CHECK(sturdy.played("e").player_was_hurt());
}

TEST_CASE("din and hush: a spell calls a monster, and gold does not", "[dungeon]") {
    CHECK(Scene{"@.", {"power"}}.with({"din"}).after("1").monsters.size() == 1);
    CHECK(Scene{"@$."}.with({"hush", "avarice"}).result("e") == ".@. 3");
    Scene hoarded = Scene{"@$...."}.with({"hush"});
    std::swap(hoarded.gold, hoarded.hoard);
    CHECK(hoarded.after("e").monsters.size() == 1);
}

TEST_CASE("ambush and wardens: monsters arrive near you, or near the exit", "[dungeon]") {
    for (Seed seed = 0; seed < 30; ++seed) {
        CHECK(Scene{"@$....>"}.with({"ambush"}).after("e", seed).monsters[0].at.x <= 5);
        CHECK(Scene{"@$....>"}.with({"wardens"}).after("e", seed).monsters[0].at.x >= 5);
    }
}

TEST_CASE("anchor: a wall at either end of the blow adds 2", "[dungeon]") {
    CHECK(Scene{"@B."}.with({"anchor"}).result("e") == "@.. 3");
    CHECK(Scene{".@B"}.with({"anchor"}).result("e") == ".@. 3");
    CHECK(Scene{".@B."}.with({"anchor"}).result("e") == ".@B. 3 B2");
}

TEST_CASE("spear: an attack hits the next in line, and one at your back", "[dungeon]") {
    CHECK(Scene{"B@BB"}.with({"spear"}).result("e") == "B@BB 3 B1 B2 B1");
}

TEST_CASE("shove: an attack pushes, or crushes", "[dungeon]") {
    CHECK(Scene{"@B.."}.with({"shove"}).result("e") == "@..B 3 B2");
    Scene cornered = Scene{"@B."}.with({"shove"});
    cornered.monsters[0].hp = 4_hp;
    CHECK(cornered.result("e") == "@.B 3 B1");
}

TEST_CASE("lunge: a step toward a monster strikes first", "[dungeon]") {
    CHECK(Scene{"@.B."}.with({"lunge"}).result("e") == ".@B. 3 B1");
}

TEST_CASE("graze: a step that turns you hits those on either side", "[dungeon]") {
    CHECK(Scene{"#S/@./#B"}.with({"graze"}).result("e") == "#./.@/#B 3 B1");
    CHECK(Scene{"B/.@"}.with({"graze"}).result("w") == "B/@. 2 B3");
}

TEST_CASE("pick: an inner wall can be dug, which hits those beside you", "[dungeon]") {
    CHECK(Scene{"#@B"}.with({"pick"}).result("w") == ".@. 3");
    CHECK_FALSE(is_legal(Scene{"#@.B"}.with({"pick"}), Action::step(Direction::north)));
}

TEST_CASE("thorns: a monster can die in its own turn, and the others still move", "[dungeon]") {
    CHECK(Scene{"B..@.S"}.with({"thorns"}).result("e") == ".B..@. 2 B3");
    CHECK(Scene{"@.B"}.with({"thorns"}).result("e") == ".@. 2");
}

TEST_CASE("dazzle: gold hits those near", "[dungeon]") {
    CHECK(Scene{"@$B...B"}.with({"dazzle", "hush"}).result("e") == ".@B..B. 3 B1 B3");
}

TEST_CASE("ward: the first harm of a level is stopped", "[dungeon]") {
    const Scene scene = Scene{"@.S/#./#>"}.with({"ward"});
    CHECK(scene.after("e").player.hp == 3_hp);
    CHECK(scene.after("e").player.shield == 1);
    Scene used = scene;
    used.spent = used.twists();
    CHECK(used.after("e").player.hp == 2_hp);
    CHECK(scene.after("ess").spent.empty());
}

TEST_CASE("lore: each gold gives a spell", "[dungeon]") {
    CHECK(Scene{"@$$"}.with({"lore", "hush"}).after("ee").player.spells.size() == 2);
    CHECK(Scene{"@$$$$"}.with({"hush"}).after("eeee").player.spells.empty());
}

TEST_CASE("siphon: one death a level heals you fully, when you are low", "[dungeon]") {
    Scene scene = Scene{"SS@", {"bolt"}}.with({"siphon"});
    CHECK(scene.result("1") == "..@ 3");
    scene.player.hp = 2_hp;
    CHECK(scene.result("1") == "..@ 6");
}

TEST_CASE("rush: a far monster takes an extra step", "[dungeon]") {
    CHECK(Scene{"@.....B"}.with({"rush"}).result("e") == ".@..B.. 3 B3");
    CHECK(Scene{"@...B"}.with({"rush"}).result("e") == ".@.B. 3 B3");
    CHECK(Scene{"@.#..B/#.###./#....."}.with({"rush", "scent"}).outcomes("e") ==
          Pictures{".@#.../#.###./#....B"});
}

TEST_CASE("iron and fury: every monster is tougher, and hits harder", "[dungeon]") {
    CHECK(Scene{"B@.", {"bolt"}}.with({"brood", "scales", "iron"}).result("1") == "S@. 3 S3");
    CHECK(Scene{"@.B"}.with({"fury"}).result("e") == ".@B 1 B3");
}

TEST_CASE("march: a tank rests only after a blow", "[dungeon]") {
    CHECK(Scene{"@....T"}.with({"march"}).result("ew") == "@..T.. 3 T2");
    CHECK(Scene{"@.T"}.with({"march"}).result("e") == ".@T 2 T2z");
}

TEST_CASE("avarice: gold calls two monsters", "[dungeon]") {
    CHECK(Scene{"@$..."}.with({"avarice"}).after("e").monsters.size() == 2);
}

TEST_CASE("in the gauntlet, quake calls a monster and mulligan costs 1", "[dungeon]") {
    CHECK(Scene{".../.@./...", {"quake"}}.with({}).after("1").monsters.size() == 1);
    CHECK(Scene{"@.", {"mulligan"}}.with({}).after("1").player.hp == 2_hp);
}
