#include "brough/bot/dungeon/danger.hpp"
#include "brough/bot/dungeon/solver.hpp"
#include "brough/dungeon/gauntlet/gauntlet.hpp"
#include "dungeon/scene.hpp"

using namespace brough;
using namespace brough::dungeon;

namespace {

Scene in_rules_3(const std::string& rows, std::initializer_list<std::string_view> twists,
                 std::initializer_list<std::string_view> spells = {}) {
    return Scene{rows, spells}.with(twists, gauntlet::ruleset());
}

/// Makes a fight in which the picture's first monster is the guardian.
Scene fight(const std::string& rows, int phase = 1, std::initializer_list<std::string_view> spells = {}) {
    Scene scene = in_rules_3(rows, {}, spells).crowned(5_hp);
    scene.guardian_phase = phase;
    return scene;
}

} // namespace

TEST_CASE("the roc dives at your path and rests, and then marks one side too", "[dungeon]") {
    const Scene scene = fight("...../@...B/.....");
    CHECK(marks_on(scene.after("e")) == "...../:@:.B/.....");
    CHECK(scene.result("en") == ".@.../.B.../..... 3 B5z");
    std::set<std::string> marks;
    for (Seed seed = 0; seed < 20; ++seed)
        marks.insert(marks_on(fight("...../@...B/.....", 2).after("e", seed)));
    CHECK(marks == Pictures{".:.../:@:.B/.....", "...../:@:.B/.:..."});
}

TEST_CASE("the basilisk backs away and spares the tiles beside it, unless it is cornered", "[dungeon]") {
    CHECK(marks_on(fight("@S..").after("e")) == "@.S.");
    CHECK(fight("@S..").after("e").marked == TileSet::of({1, 1}));
    CHECK(fight("@S..").result("ee") == ".@S. 3 S4");
    CHECK(bot::danger_of(fight("@S/..", 1).after("e"), Action::step(Direction::south)) == bot::Danger::safe);
    CHECK(bot::danger_of(fight("@S/..", 2).after("e"), Action::step(Direction::south)) == bot::Danger::hurt);
}

TEST_CASE("the colossus waits a turn before it stamps for 3, and then reaches further", "[dungeon]") {
    CHECK(fight("..@T").result("eew") == ".@.T 3 T3");
    CHECK(fight("..@T").after("eee").status == Status::dead);
    CHECK(fight("..@T", 2).after("eew").status == Status::dead);
    CHECK(fight("..@T", 2).result("eww") == "@..T 3 T4");
}

TEST_CASE("the maw eats an inner wall, is hurt by the outer one, and then widens its line", "[dungeon]") {
    CHECK(fight("..@E/....").result("es") == "E.../..@. 3 E3");
    CHECK(fight("#.@E/....").result("es") == ".E../..@. 3 E4");
    CHECK(marks_on(fight("..@E/....", 2).after("e")) == "::@E/::..");
}

TEST_CASE("the fool marks the tiles around you and its court, and then from further away", "[dungeon]") {
    CHECK(marks_on(fight(".@J/...").after("e")) == ":@J/.:.");
    CHECK(fight(".@J/...").after("ee").player.hp == 3_hp);
    CHECK(fight(".@J/...").after("ew").status == Status::dead);
    CHECK(fight(".@J#T./...").after("e").marked.size() == 3);
    CHECK(fight("@.....J").after("e").marked.empty());
    CHECK(marks_on(fight("@.....J", 2).after("e")) == ":@:...J");
}

TEST_CASE("a guardian rises at full health, and no damage of that action carries over", "[dungeon]") {
    Scene scene = fight("#B/S@", 1, {"cross"});
    scene.monsters[0].hp = 1_hp;
    scene.rules.add(scene.rules.set->twist_named("pyre").value());
    const Game game = scene.played("1");
    CHECK(has(game.events(), EventKind::phase));
    CHECK((game.position().guardian_phase == 2 && game.position().guardian()->hp == 6_hp));

    Scene powered = fight("B@");
    powered.player.power = true;
    CHECK(powered.after("w").guardian()->hp == 6_hp);
}

TEST_CASE("the guardian's death wins at once, unless the same action kills you", "[dungeon]") {
    Scene scene = fight("T@S/>", 2, {"quake"});
    scene.monsters[0].hp = 1_hp;
    scene.score = 4;
    const Position won = scene.after("w");
    CHECK((won.status == Status::won && won.score == 8 && won.player.hp == 3_hp));
    CHECK(find_fault(won) == std::nullopt);
    CHECK(bot::Solver{bot::Goal::escape, 1000}.prove(scene, 1) == bot::Proof::proved);

    scene.player.hp = 1_hp;
    CHECK(scene.after("1").status == Status::dead);
    scene.exit = scene.player.at;
    CHECK(scene.after("1").status == Status::dead);
}

TEST_CASE("hitting a resting tank sets off the boons that follow a stun", "[dungeon]") {
    Scene scene = in_rules_3("@TB", {"arc"});
    scene.monsters[0].stunned = true;
    CHECK(std::ranges::count(scene.played("e").events(), EventKind::stun, &Event::kind) == 1);
}

TEST_CASE("no part of the blow that kills a hen reaches her snake", "[dungeon]") {
    for (const char* boon : {"shove", "pyre", "dread", "sweep"}) {
        Scene scene = in_rules_3("@B", {"hen", boon});
        scene.monsters[0].hp = 1_hp;
        CHECK(scene.result("e") == "@S 3 S1");
    }
}

TEST_CASE("the boons that differ in rules 3", "[dungeon]") {
    const Position pulled = in_rules_3("@./#&", {"magnet"}).after("e");
    CHECK((pulled.score == 3 && pulled.monsters.size() == 2));
    CHECK(in_rules_3("B@B/#B", {"sweep"}).result("e") == "B@B/#B 1 B3 B2 B2");
    CHECK(in_rules_3("@$#B#S", {"dazzle"}).after("e").monsters[0].hp == 2_hp);
    CHECK(in_rules_3("@B", {"flash"}, {"power"}).after("1").player.hp == 3_hp);
    CHECK(in_rules_3("@$", {"feast"}).after("e").player.hp == 5_hp);
    CHECK(in_rules_3("@#", {"pick"}).after("e").gold == TileSet::of({2, 1}));
    CHECK(in_rules_3("@B...", {"shove", "slam"}).after("e").monsters.empty());
    CHECK(in_rules_3("@#/##B", {"pick", "rubble"}).after("e").monsters[0].hp == 1_hp);
}

TEST_CASE("the omens that differ in rules 3", "[dungeon]") {
    CHECK(in_rules_3("@.../#T", {"sapper"}).after("e").spikes == TileSet::of({3, 1}));
    CHECK(in_rules_3("@S", {"graves"}).after("e").spikes == TileSet::of({2, 1}));
    CHECK(in_rules_3("@...", {"din"}, {"power"}).after("1").monsters.size() == 1);
    Scene fed = in_rules_3("@..E.", {"splitter"});
    CHECK(fed.after("e").monsters.size() == 1);
    fed.monsters[0].hp = 1_hp + half_hp;
    CHECK(fed.after("e").monsters.size() == 2);
}

TEST_CASE("every name that a twist refers to is one of the newest rules", "[dungeon]") {
    const Ruleset& rules = *rules_for(1).set;
    for (const Twist twist : rules.twists.all())
        for (const std::string_view name : items_in(rules.twists[twist].partners, ' '))
            CHECK(rules.twists.partners_of(rules.twist_named(name).value()).contains(twist));
}

TEST_CASE("spells and boons share a level's spare gold, and each says so", "[dungeon]") {
    const Scene scene = in_rules_3("#####/##@S#/#####/B#B#B", {"bounty", "pick"}, {"alchemy", "kingmaker"});
    const Ruleset& rules = *scene.rules.set;
    for (const std::string_view text : {scene.spell_in(0).detail, scene.spell_in(1).detail,
                                        rules.twists[rules.twist_named("bounty").value()].detail})
        CHECK_THAT(std::string{text}, has(concat(rules.scoring.made_gold.value(), " spare gold")));
    CHECK(scene.after("e").spare_gold == 3);
    CHECK(scene.after("en").spare_gold == 2);
    CHECK(scene.after("en1").spare_gold == 0);
    CHECK(scene.after("en12").gold.size() == 4);
}

TEST_CASE("mulligan ends power, and its cost passes a shield and the ward", "[dungeon]") {
    const Position after = in_rules_3("@", {"flash", "ward"}, {"power", "mulligan"}).after("12");
    CHECK(after.player.hp == 2_hp);
    CHECK_FALSE(after.player.power);
    CHECK(after.spent.empty());
}
