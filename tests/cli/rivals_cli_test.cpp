#include "brough/bot/player.hpp"
#include "brough/journal/code.hpp"
#include "brough/store/layout.hpp"
#include "calls.hpp"
#include "support/plays.hpp"

#include <nlohmann/json.hpp>

using namespace brough;
using namespace brough::test;

TEST_CASE("rivals are listed weakest first, and the engine plays as each", "[cli]") {
    const TempFolder data;
    const auto rivals = nlohmann::json::parse(call(data, {"rivals", "--json"}).out)["rivals"];
    REQUIRE(rivals.size() == 10);
    CHECK((rivals[0]["number"] == 1 && rivals[0]["name"] == "Moth" &&
           rivals[0]["rating"] < rivals[1]["rating"]));
    const std::string replies = call(data, {"engine"}, R"({"new": 7}
{"suggest": true, "rival": 3}
{"analyse": true, "rival": 3}
{"suggest": true, "rival": 11}
)")
                                    .out;
    const std::string act =
        concat(R"("act":")", notation(bot::rival_numbered(3).move(dungeon::Game{7}.position())), '"');
    const auto lines = split(replies, '\n');
    CHECK_THAT(std::string{lines[1]}, has(act));
    CHECK_THAT(std::string{lines[2]}, has(act) && has(R"("actions":)"));
    CHECK_THAT(std::string{lines[3]}, has("rival must be a whole number from 1 to 10"));
    check_refused(call(data, {"--rival", "11"}), 2, "a number from 1 to 10");
}

TEST_CASE("a rated race is in a player's JSON, and a rival can be set or turned off", "[cli]") {
    const TempFolder data;
    CHECK_THAT(call(data, {}, "ngg").out, has("Race: Newt") && has("Newt beat you"));
    CHECK_THAT(call(data, {"--rival", "none"}, "ngg").out, !has("Race"));
    write(data / "config.toml", "rival = 1\n");
    CHECK_THAT(call(data, {"gauntlet", "--config", data / "config.toml"}, "gg").out, has("Moth beat you"));
    const auto ratings = nlohmann::json::parse(call(data, {"scores", "ada", "--json"}).out)["ratings"];
    CHECK((ratings["dungeon"]["races"] == 1 && ratings["gauntlet"]["races"] == 1));
    CHECK((ratings["dungeon"]["rating"] < 900 && ratings["dungeon"]["deviation"] < 500));
}

TEST_CASE("race takes a journal, an id, a code in pieces and a file with a code", "[cli]") {
    const TempFolder data;
    const journal::Run run = golden("dungeon-dead");
    write(store::Layout{data.path()}.journal(run.header().id), read("tests/golden/dungeon-dead.brough"));
    const std::string code{trim(call(data, {"journal", "--code", run.header().id}).out)};
    write(data / "code.txt", '"' + code + "\"\r\n");
    for (const Words& words : {Words{"race", "tests/golden/dungeon-dead.brough"},
                               {"race", run.header().id},
                               {"race", code.substr(0, 40), code.substr(40)},
                               {"race", data / "code.txt"}})
        CHECK_THAT(call(data, words).out, has(concat("seed ", run.header().seed)) && has("Race: ada"));
    check_refused(call(data, {"race", code.substr(0, 40)}), 1, "cut short");
    check_refused(call(data, {"race", "tests/golden/chase-won.brough"}), 1, "only the dungeon");
}

TEST_CASE("insights and a review give the same accuracy, for runs of earlier releases too", "[cli][long]") {
    const TempFolder data;
    const journal::Run run = golden("dungeon-dead");
    write(store::Layout{data.path()}.journal(run.header().id), read("tests/golden/dungeon-dead.brough"));
    const auto review = nlohmann::json::parse(call(data, {"review", run.header().id, "--json"}).out);
    CHECK(review["chances"].size() == run.actions().size());
    CHECK(std::ranges::all_of(review["chances"],
                              [](const auto& chance) { return chance >= 0 && chance <= 1; }));
    const std::string insights = call(data, {"insights", run.header().player, "--json"}).out;
    const auto parsed = nlohmann::json::parse(insights);
    CHECK(
        (parsed["runs"][0]["id"] == run.header().id && parsed["runs"][0]["accuracy"] == review["accuracy"]));
    CHECK(parsed["habits"].empty());
    call(data, {"scores", "--rebuild"});
    CHECK(call(data, {"insights", run.header().player, "--json"}).out == insights);
    check_refused(call(data, {"insights", "nobody"}), 1, "no finished run");
}

TEST_CASE("in JSON even the shortest run has a number for its accuracy, beside its real choices", "[cli]") {
    const TempFolder data;
    REQUIRE(run(test::brough(data.path(), {"--seed", "42"}), "wgg").status == 0);
    const auto report = [&](const char* command) {
        return nlohmann::json::parse(run(test::brough(data.path(), {command, "--json"})).out);
    };
    for (const nlohmann::json& short_run : {report("review"), report("insights").at("runs").at(0)}) {
        CHECK(short_run.at("accuracy").is_number());
        CHECK(short_run.at("choices") <= 1);
    }
}
