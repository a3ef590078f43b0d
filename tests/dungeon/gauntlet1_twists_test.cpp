#include "dungeon/scene.hpp"

using namespace brough;
using namespace brough::dungeon;

namespace {

/// The picture after some actions, then the player's hit points, and each monster's with a z if it is
/// stunned.
std::string result_of(const Scene& scene, std::string_view actions) {
    const Position after = scene.after(actions);
    std::string text = concat(picture(after), ' ', to_text(after.player.hp));
    for (const Monster& monster : after.monsters)
        text +=
            concat(' ', after.rules.row(monster.kind).glyph, to_text(monster.hp), monster.stunned ? "z" : "");
    return text;
}

/// The next level, as the exit deals it.
Position next_level(std::initializer_list<std::string_view> twists) {
    return Scene{"@>"}.with(twists).after("e");
}

} // namespace

TEST_CASE("swoop: a bird flies over one wall, and strikes across one", "[dungeon]") {
    CHECK(result_of(Scene{"@..#B"}.with({"swoop"}), "e") == ".@B#. 3 B3");
    CHECK(result_of(Scene{"@.#B"}.with({"swoop"}), "e") == ".@#B 2 B3");
    CHECK(result_of(Scene{"@.##B"}.with({"swoop"}), "e") == ".@##B 3 B3");
    CHECK(result_of(Scene{"@.#T"}.with({"swoop"}), "e") == ".@#T 3 T2z");
}

TEST_CASE("brood: a dead bird leaves a snake, which gives you one move", "[dungeon]") {
    const Scene scene = Scene{"B@.", {"bolt"}}.with({"brood"});
    CHECK(result_of(scene, "1") == "S@. 3 S1");
    CHECK(result_of(scene, "1e") == ".S@ 2 S1");
}

TEST_CASE("scales: a snake arrives with 2 hp", "[dungeon]") {
    CHECK(result_of(Scene{"B@.", {"bolt"}}.with({"brood", "scales"}), "1") == "S@. 3 S2");
}

TEST_CASE("venom: a bite takes the first spell", "[dungeon]") {
    CHECK(Scene{"@.S", {"dig", "ex"}}.with({"venom"}).after("e").player.spells ==
          Hand{std::nullopt, spell_named("ex")});
    CHECK(Scene{"@.B", {"dig"}}.with({"venom"}).after("e").player.spells == Hand{spell_named("dig")});
}

TEST_CASE("charge: a tank rushes down a clear line, and then rests", "[dungeon]") {
    CHECK(result_of(Scene{"@....T"}.with({"charge"}), "e") == ".@T... 2 T2z");
    CHECK(result_of(Scene{"@.#..T"}.with({"charge"}), "e") == ".@#.T. 3 T2z");
}

TEST_CASE("maul: a tank hits for 2", "[dungeon]") {
    CHECK(result_of(Scene{"@.T"}.with({"maul"}), "e") == ".@T 1 T2z");
}

TEST_CASE("spit: an eater strikes from two tiles, over a wall", "[dungeon]") {
    CHECK(result_of(Scene{"@.#E"}.with({"spit"}), "e") == ".@#E 2 E1");
    CHECK(Scene{"@..#E"}.with({"spit"}).after("e").player.hp == 3_hp);
}

TEST_CASE("burrow: an eater comes through the wall", "[dungeon]") {
    CHECK(result_of(Scene{"@.##E"}.with({"burrow"}), "e") == ".@#E. 3 E1.5");
}

TEST_CASE("burst: dying jesters hurt all beside them, each other too", "[dungeon]") {
    CHECK(result_of(Scene{".@JS"}.with({"burst", "shove"}), "e") == ".@.. 2");
    Scene chain = Scene{"J.@/J/S", {"bolt"}}.with({"burst"});
    chain.monsters[1].hp = 1_hp;
    CHECK(result_of(chain, "1") == "..@/./. 3");
}

TEST_CASE("tumble: a jester strikes from a corner", "[dungeon]") {
    CHECK(result_of(Scene{"@./##J"}.with({"tumble"}), "e") == ".@/##J 2 J2");
}

TEST_CASE("scent: a chaser takes the way round", "[dungeon]") {
    CHECK(Scene{"@.#.B/#.##./#...."}.outcomes("e") == Pictures{".@#B./#.##./#...."});
    CHECK(Scene{"@.#.B/#.##./#...."}.with({"scent"}).outcomes("e") == Pictures{".@#../#.##B/#...."});
}

TEST_CASE("pack: a monster beside another hits back", "[dungeon]") {
    CHECK(result_of(Scene{"@BB"}.with({"pack"}), "e") == "@BB 2 B2 B3");
    CHECK(result_of(Scene{"@B"}.with({"pack"}), "e") == "@B 3 B2");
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
    CHECK(result_of(Scene{"@$."}.with({"hush", "avarice"}), "e") == ".@. 3");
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
    CHECK(result_of(Scene{"@B."}.with({"anchor"}), "e") == "@.. 3");
    CHECK(result_of(Scene{".@B"}.with({"anchor"}), "e") == ".@. 3");
    CHECK(result_of(Scene{".@B."}.with({"anchor"}), "e") == ".@B. 3 B2");
}

TEST_CASE("spear: an attack hits the next in line, and one at your back", "[dungeon]") {
    CHECK(result_of(Scene{"B@BB"}.with({"spear"}), "e") == "B@BB 3 B1 B2 B1");
}

TEST_CASE("shove: an attack pushes, or crushes", "[dungeon]") {
    CHECK(result_of(Scene{"@B.."}.with({"shove"}), "e") == "@..B 3 B2");
    Scene cornered = Scene{"@B."}.with({"shove"});
    cornered.monsters[0].hp = 4_hp;
    CHECK(result_of(cornered, "e") == "@.B 3 B1");
}

TEST_CASE("lunge: a step toward a monster strikes first", "[dungeon]") {
    CHECK(result_of(Scene{"@.B."}.with({"lunge"}), "e") == ".@B. 3 B1");
}

TEST_CASE("graze: a step that turns you hits those on either side", "[dungeon]") {
    CHECK(result_of(Scene{"#S/@./#B"}.with({"graze"}), "e") == "#./.@/#B 3 B1");
    CHECK(result_of(Scene{"B/.@"}.with({"graze"}), "w") == "B/@. 2 B3");
}

TEST_CASE("pick: an inner wall can be dug, which hits those beside you", "[dungeon]") {
    CHECK(result_of(Scene{"#@B"}.with({"pick"}), "w") == ".@. 3");
    CHECK_FALSE(is_legal(Scene{"#@.B"}.with({"pick"}), Action::step(Direction::north)));
}

TEST_CASE("thorns: a monster can die in its own turn, and the others still move", "[dungeon]") {
    CHECK(result_of(Scene{"B..@.S"}.with({"thorns"}), "e") == ".B..@. 2 B3");
    CHECK(result_of(Scene{"@.B"}.with({"thorns"}), "e") == ".@. 2");
}

TEST_CASE("dazzle: gold hits those near", "[dungeon]") {
    CHECK(result_of(Scene{"@$B...B"}.with({"dazzle", "hush"}), "e") == ".@B..B. 3 B1 B3");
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
    CHECK(result_of(scene, "1") == "..@ 3");
    scene.player.hp = 2_hp;
    CHECK(result_of(scene, "1") == "..@ 6");
}

TEST_CASE("rush: a far monster takes an extra step", "[dungeon]") {
    CHECK(result_of(Scene{"@.....B"}.with({"rush"}), "e") == ".@..B.. 3 B3");
    CHECK(result_of(Scene{"@...B"}.with({"rush"}), "e") == ".@.B. 3 B3");
    CHECK(Scene{"@.#..B/#.###./#....."}.with({"rush", "scent"}).outcomes("e") ==
          Pictures{".@#.../#.###./#....B"});
}

TEST_CASE("iron and fury: every monster is tougher, and hits harder", "[dungeon]") {
    CHECK(result_of(Scene{"B@.", {"bolt"}}.with({"brood", "scales", "iron"}), "1") == "S@. 3 S3");
    CHECK(result_of(Scene{"@.B"}.with({"fury"}), "e") == ".@B 1 B3");
}

TEST_CASE("march: a tank rests only after a blow", "[dungeon]") {
    CHECK(result_of(Scene{"@....T"}.with({"march"}), "ew") == "@..T.. 3 T2");
    CHECK(result_of(Scene{"@.T"}.with({"march"}), "e") == ".@T 2 T2z");
}

TEST_CASE("avarice: gold calls two monsters", "[dungeon]") {
    CHECK(Scene{"@$..."}.with({"avarice"}).after("e").monsters.size() == 2);
}

TEST_CASE("in the gauntlet, quake calls a monster and mulligan costs 1", "[dungeon]") {
    CHECK(Scene{".../.@./...", {"quake"}}.with({}).after("1").monsters.size() == 1);
    CHECK(Scene{"@.", {"mulligan"}}.with({}).after("1").player.hp == 2_hp);
}
