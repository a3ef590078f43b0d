#include "brough/bot/dungeon/search.hpp"
#include "brough/engine/position_json.hpp"
#include "brough/engine/service.hpp"
#include "dungeon/scene.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

#include <nlohmann/json.hpp>

using namespace brough;
using test::replaced;

namespace {

const std::string position =
    R"({"status":"playing","level":2,"score":4,"spawn_in":7,"spawn_gap":14,"map":["#########","#..#...$#","#.....#.#",)"
    R"("##....#.#","#...#...#","#.$.#...#","#.##...##","#......>#","#########"],"player":{"at":[3,3],"hp":3,"facing":"s",)"
    R"("power":false,"shield":0,"spells":["bolt",null]},"monsters":[{"kind":"bird","at":[5,3],"hp":1.5,"stunned":false,"arriving":0}],"rules":1,)"
    R"("tier":0,"omens":[],"wakes":{},"boons":[],"spent":[],"offer":[]})";

std::string load(const std::string& text) {
    return R"({"load":)" + text + R"(,"seed":7})";
}

} // namespace

TEST_CASE("the engine loads, acts and suggests", "[engine]") {
    engine::Service service;
    CHECK(service.answer(load(position)) ==
          R"({"position":)" + position + R"(,"legal":["n","e","s","w","1"],"events":[],)" +
              R"("danger":{"n":"safe","e":"hurt","s":"safe","w":"safe","1":"safe"}})");
    CHECK_THAT(service.answer(R"({"suggest":true})"), has(R"({"act":")"));
    CHECK_THAT(service.answer(R"({"act":"e"})"),
               has(R"({"event":"hit","at":[4,3],"who":"player","what":"bird","amount":1})"));
    CHECK(service.answer(R"({"new":18446744073709551615})") ==
          service.answer("\xef\xbb\xbf{\"new\": \"18446744073709551615\"}\r"));
}

TEST_CASE("a bad request names its fault and changes nothing", "[engine]") {
    const auto [request, fault] = GENERATE(table<std::string, std::string>({
        {"nonsense", "one JSON object"},
        {"[]", "one JSON object"},
        {"{}", "exactly one"},
        {R"({"new":1,"act":"n"})", "exactly one"},
        {R"({"new":-1})", "seed"},
        {R"({"new":1.5})", "seed"},
        {R"({"new":18446744073709551616})", "seed"},
        {R"({"new":1e999})", "JSON"},
        {R"({"act":"2"})", "not a legal action"},
        {R"({"act":1})", "must be a string"},
        {R"({"new":1,"tier":11})", "tier must be"},
        {R"({"new":1,"tier":"3"})", "tier must be"},
        {R"({"new":1,"tier":-1})", "tier must be"},
        {R"({"analyse":true,"nodes":1000001})", "from 1 to 1000000"},
        {load(replaced(position, R"("omens":[])", R"("omens":["swoop"])")), "that tier 0 has in rules 1"},
        {R"({"new":42,"rules":99})", "rules must be"},
        {R"({"new":42,"rules":2})", "rules must be"},
        {R"({"new":42,"tier":3,"rules":0})", "rules must be"},
        {load(replaced(position, R"(0,"omens":[])", R"(1,"omens":["lunge"])")), "a boon where an omen"},
        {load(replaced(position, R"("boons":[])", R"("boons":["luck"])")), "luck"},
        {R"({"suggest":false})", "must be true"},
        {R"({"solve":"win","turns":2})", "survive, escape, clear"},
        {R"({"solve":"escape"})", "needs turns"},
        {R"({"solve":"escape","turns":21})", "from 1 to 20"},
        {std::string(100, '['), "nests"},
        {std::string(70'000, ' '), "64 KiB"},
        {"{\"act\":\"\xff\"}", "JSON"},
        {load("3"), "load must be an object"},
        {load(replaced(position, "[3,3]", "[3,1]")), "player is not on the floor"},
        {load(replaced(position, "[3,3]", "[11,2]")), "player is not on the floor"},
        {load(replaced(position, "[5,3]", "[3,3]")), "share a tile"},
        {load(replaced(position, "1.5", "1.25")), "load.monsters[0].hp"},
        {load(replaced(position, "\"hp\":3", "\"hp\":0")), "status is dead"},
        {load(replaced(position, "bird", "dragon")), "dragon"},
        {load(replaced(position, "\"level\":2,", "")), "load.level is missing"},
        {load(replaced(position, "\"level\":2", "\"level\":1e30")), "level must be"},
        {load(replaced(position, ">", ".")), "no exit"},
        {load(replaced(position, "\"rules\":1", "\"rules\":99")), "rules must be"},
        {load(replaced(position, "$#", "$.")), "outer ring"},
    }));
    engine::Service service;
    engine::Service undisturbed;
    service.answer(load(position));
    undisturbed.answer(load(position));
    CHECK_THAT(service.answer(request), has(R"({"error":")") && has(fault));
    CHECK(service.answer(R"({"act":"n"})") == undisturbed.answer(R"({"act":"n"})"));
}

TEST_CASE("the engine asks for a game first", "[engine]") {
    CHECK_THAT(engine::Service{}.answer(R"({"act":"n"})"), has("no game yet"));
}

TEST_CASE("every position of every tier loads back unchanged", "[engine][long]") {
    Random random{1};
    const std::vector<dungeon::Rules> tiers = dungeon::all_tiers();
    for (Seed seed = 0; seed < 10 * tiers.size(); ++seed) {
        for (dungeon::Game game{seed, tiers[seed % tiers.size()]};
             game.position().status == Status::playing;) {
            const dungeon::Actions actions = legal_actions(game.position());
            game.play(seed < tiers.size() ? bot::suggest(game.position(), 1)
                                          : actions[random.below(actions.size())]);
            REQUIRE(engine::position_from(engine::to_json(game.position())) == game.position());
        }
    }
}

TEST_CASE("the engine deals a tier, and analyses every legal action", "[engine]") {
    engine::Service service;
    const auto ask = [&](const char* request) { return engine::Json::parse(service.answer(request)); };
    const engine::Json dealt = ask(R"({"new":42,"tier":3})");
    CHECK(dealt["legal"] == engine::Json{"1", "2", "3", "4"});
    CHECK(dealt["position"]["offer"].size() == 3);
    CHECK(ask(R"({"analyse":true})")["actions"].size() == 4);
    const engine::Json legal = ask(R"({"act":"1"})")["legal"];
    const engine::Json actions = ask(R"({"analyse":true,"nodes":500})")["actions"];
    CHECK(actions.size() == legal.size());
    for (const std::string action : legal) {
        CHECK((actions[action]["win"] > 0.1 && actions[action]["win"] <= 1));
        CHECK(actions[action]["score"] > 5);
    }
    CHECK(ask(R"({"new":42,"tier":0})") == ask(R"({"new":42})"));
    CHECK(dealt["position"]["rules"] == dungeon::newest_rules(3));
    CHECK(ask(R"({"new":42,"tier":3,"rules":1})")["position"]["rules"] == 1);
    engine::Json unversioned = dealt["position"];
    unversioned.erase("rules");
    CHECK(ask(engine::to_line({{"load", unversioned}}).c_str())["position"] == dealt["position"]);
}

TEST_CASE("a guardian's phase is given and loaded", "[engine]") {
    dungeon::Position crowned =
        dungeon::Scene{"@.B"}.with({}, *dungeon::rules_for(1).set).crowned(dungeon::blow);
    crowned.guardian_phase = 2;
    engine::Json json = engine::to_json(crowned);
    CHECK(json["monsters"][0]["phase"] == 2);
    CHECK(engine::position_from(json) == crowned);
    json["monsters"][0]["phase"] = 3;
    CHECK_THROWS_WITH(engine::position_from(json), has("no phase 3"));
}

TEST_CASE("the engine solves, or says that it does not know", "[engine]") {
    engine::Service service;
    service.answer(engine::to_line({{"load", engine::to_json(dungeon::Scene{">..@.J."})}}));
    CHECK(service.answer(R"({"solve":"escape","turns":3})") == R"({"solutions":["w"]})");
    CHECK(service.answer(R"({"solve":"escape","turns":2})") == R"({"solutions":[]})");
    CHECK(service.answer(R"({"solve":"survive","turns":9,"nodes":5})") == R"({"solutions":null})");
}

TEST_CASE("under rules 2 the engine gives the prices of an offer, and the guardian", "[engine]") {
    engine::Service service;
    const auto ask = [&](const engine::Json& request) {
        return engine::Json::parse(service.answer(engine::to_line(request)));
    };
    CHECK_FALSE(ask({{"new", 42}, {"tier", 3}, {"rules", 1}})["position"].contains("prices"));
    CHECK(ask({{"new", 42}, {"tier", 3}, {"rules", 2}})["position"]["prices"] ==
          engine::Json::parse("[null,null,null,null]"));
    const engine::Json offered = ask({{"new", 42}, {"tier", 10}, {"rules", 2}})["position"];
    CHECK(offered["omens"].empty());
    engine::Json chosen = ask({{"act", "4"}})["position"];
    CHECK(chosen["omens"] == engine::Json::array({offered["prices"][3]}));
    CHECK(chosen["prices"].empty());

    chosen["monsters"][0]["guardian"] = true;
    CHECK_THAT(engine::to_line(ask({{"load", chosen}})), has("belongs on the last level"));
    chosen["level"] = 6;
    const engine::Json loaded = ask({{"load", chosen}})["position"];
    CHECK((loaded["monsters"][0]["guardian"] == true && loaded["guardian"] == loaded["monsters"][0]["kind"]));
    chosen["marked"] = engine::Json::parse("[[0,4]]");
    CHECK_THAT(engine::to_line(ask({{"load", chosen}})), has("inside the outer wall"));
}

TEST_CASE("a position is refused if it holds or offers twists that no run can hold together", "[engine]") {
    const auto [twists, clash] = GENERATE(table<std::string, std::string>(
        {{R"({"boons": ["pick", "vault"]})", "pick and vault"},
         {R"({"boons": ["vault"], "offer": ["pick", "ward", "arc"]})", "pick and vault"},
         {R"({"omens": ["cobra", "winder"]})", "cobra and winder"},
         {R"({"omens": ["winder"], "offer": ["pick", "ward", "arc"], "prices": ["hen", "ram", "warp", "cobra"]})",
          "cobra and winder"},
         {R"({"offer": ["shove", "ward", "arc"], "prices": ["swift", "ram", "warp", "cobra"]})",
          "swift and shove"}}));
    engine::Json loaded = engine::to_json(dungeon::Game{1, dungeon::rules_for(1, 2)}.position());
    loaded.update({{"offer", engine::Json::array()}, {"prices", engine::Json::array()}});
    loaded.update(engine::Json::parse(twists));
    CHECK_THAT(engine::Service{}.answer(engine::to_line({{"load", loaded}})),
               has("no run can hold both " + clash));
}
