#include "brough/core/text.hpp"
#include "support/catch.hpp"
#include "support/plays.hpp"
#include "support/process.hpp"

#include <nlohmann/json.hpp>

using namespace brough;
using namespace brough::test;
using nlohmann::json;

namespace {

Result call(const TempFolder& data, const Words& arguments, const std::string& input = "") {
    return run(test::brough(data.path(), arguments), input);
}

void check_refused(const Result& result, int status, const std::string& cause) {
    CHECK(result.status == status);
    CHECK(result.out.empty());
    CHECK_THAT(result.err, has("brough: ") && has(cause));
    CHECK(std::ranges::count(result.err, '\n') == 1);
    CHECK(printable(trim(result.err)) == trim(result.err));
}

} // namespace

TEST_CASE("a bad seed gets one clear line and exit 2", "[cli]") {
    const TempFolder data;
    for (const std::string seed : {"-1", "18446744073709551616", "0x10", "1e3", "abc", "", " 1", "\x1b[2J"})
        check_refused(call(data, {"--seed", seed}), 2, "--seed");
    check_refused(call(data, {"--seed"}), 2, "--seed");
    check_refused(call(data, {"--seed=", "7"}), 2, "--seed");
    CHECK_THAT(call(data, {"--seed", "010"}).out, has("seed 10."));
}

TEST_CASE("a wrong call exits with 2, and a failure with 1", "[cli]") {
    const TempFolder data;
    check_refused(call(data, {"frobnicate"}), 2, "frobnicate");
    check_refused(call(data, {"--theme", "neon"}), 2, "default, dark, light, colorblind, mono");
    check_refused(call(data, {"--name", "a\tb"}), 2, "control character");
    check_refused(call(data, {"daily", "--seed", "1"}), 2, "does not go with daily");
    check_refused(call(data, {"verify"}), 2, "FILE");
    check_refused(call(data, {"bench", "--turns", "0"}), 2, "--turns");
    check_refused(call(data, {"replay", "--export", "run.gif"}), 2, ".cast or .ttyrec");
    check_refused(call(data, {"host", "serve"}), 2, "--user");
    check_refused(call(data, {"replay"}), 1, "no run by ada");
    check_refused(call(data, {"replay", "/dev/zero"}), 1, "4 MiB");
    check_refused(call(data, {"review", "tests/golden/duel.brough"}), 1, "only the dungeon");
    check_refused(call(data, {"duel"}), 1, "full terminal");
}

TEST_CASE("help has examples, and options go on either side of a command", "[cli]") {
    const TempFolder data;
    CHECK_THAT(call(data, {"--help"}).out, has("Examples:"));
    CHECK_THAT(call(data, {"--version"}).out, has("brough 1."));
    CHECK(call(data, {"--seed", "3", "chase"}).out == call(data, {"chase", "--seed", "3", "--plain"}).out);
}

TEST_CASE("piped keys are played, with no second presses, to the end of input", "[cli]") {
    const TempFolder data;
    const Result result = call(data, {"--seed", known_seed_text}, "dd?xw\n");
    CHECK(result.status == 0);
    CHECK_THAT(result.out, has("Turn 3,") && has("Help: spells.") && has("Dash: ") && has("(could hurt)") &&
                               !has("\x1b"));
    std::string keys;
    for (const journal::Run lost = golden("dungeon-dead"); const std::string& action : lost.actions())
        keys += keys_for(action);
    CHECK_THAT(call(data, {"--seed", "3"}, keys).out, has("You died. Killed by"));
    CHECK_THAT(call(data, {"review"}).out, has("estimate") && has("Better, at about"));
    CHECK_THAT(call(data, {"replay"}).out, has("Turn 2,") && has("killed by"));
}

TEST_CASE("verify prints a line for each file, and fails if any does", "[cli]") {
    const TempFolder data;
    const std::string good = "tests/golden/dungeon-won.brough";
    write(data / "bad\n.brough", replaced(read(good), "seed ", "seed 9"));
    CHECK_THAT(call(data, {"verify", good}).out,
               has(" seed=") && has(" turns=") && has(" score=") && has(" status=won"));
    const Result result = call(data, {"verify", "--json", good, data / "bad\n.brough", data / "missing"});
    CHECK(result.status == 1);
    const auto lines = split(trim(result.out), '\n');
    REQUIRE(lines.size() == 3);
    CHECK(json::parse(lines[0])["status"] == "won");
    CHECK_THAT(json::parse(lines[1])["error"].get<std::string>(), has("turn 1:"));
    CHECK(json::parse(lines[2])["ok"] == false);
}

TEST_CASE("scores come as text, JSON and xlogfile, whatever bytes a name holds", "[cli]") {
    const TempFolder data;
    const std::string name = "x'); DROP--\xc2\x9b\xff";
    call(data, {"--seed", known_seed_text, "--name", name}, "agg");
    CHECK_THAT(call(data, {"scores"}).out,
               has("seed " + known_seed_text) && has("x'); DROP--?") && has("gave up on level 1"));
    const Result before = call(data, {"scores", "--json", "--name", name});
    CHECK(json::parse(before.out)["seeds"][0]["seed"] == known_seed);
    CHECK(json::parse(before.out)["statistics"]["runs"] == 1);
    CHECK(printable(trim(before.out)) == trim(before.out));
    CHECK_THAT(call(data, {"scores", "--xlogfile"}).out,
               has("\tname=x'); DROP--???\tdeath=gave up on level 1\tturns=1\t"));
    CHECK(call(data, {"scores", "--rebuild"}).out == "Rebuilt the scores from 1 finished run.\n");
    CHECK(call(data, {"scores", "--json", "--name", name}).out == before.out);
}

TEST_CASE("an asciicast and a ttyrec hold the same frames", "[cli]") {
    const TempFolder data;
    const std::string journal = GENERATE("tests/golden/dungeon-dead.brough", "tests/golden/chase-won.brough",
                                         "tests/golden/duel.brough");
    REQUIRE(call(data, {"replay", journal, "--export", data / "run.cast"}).status == 0);
    const std::string cast = read(data / "run.cast");
    std::string ttyrec = call(data, {"replay", journal, "--export", "ttyrec"}).out;
    const auto lines = split(trim(cast), '\n');
    CHECK(json::parse(lines[0])["version"] == 2);
    std::size_t at = 0;
    for (std::size_t frame = 1; frame < lines.size(); ++frame) {
        const std::size_t size = static_cast<unsigned char>(ttyrec.at(at + 8)) +
                                 256U * static_cast<unsigned char>(ttyrec.at(at + 9));
        REQUIRE(json::parse(lines[frame])[2] == ttyrec.substr(at + 12, size));
        at += 12 + size;
    }
    CHECK(at == ttyrec.size());
}

TEST_CASE("bench, bot and engine keep their output", "[cli]") {
    const TempFolder data;
    const json bench = json::parse(call(data, {"bench", "--turns", "20000", "--json"}).out);
    CHECK(bench["turns"] == 20000);
    CHECK(bench["signature"] == "40c0764ed5ac1cbf");
    const json bot =
        json::parse(call(data, {"bot", "--mode", "chase", "--games", "2", "--seed", "1", "--json"}).out);
    CHECK(bot["games"] == 2);
    CHECK(bot["wins"] >= 1);
    CHECK(bot["mean_score"] > 0);
    const std::string replies =
        call(data, {"engine"}, "{\"new\":1}\r\n\n" + std::string(100'000, 'x') + "\n{\"suggest\":true}").out;
    CHECK(std::ranges::count(replies, '\n') == 3);
    CHECK_THAT(replies, has("64 KiB") && has("{\"act\":"));
}

TEST_CASE("a settings file sets options and keys, however it was saved", "[cli]") {
    const TempFolder home;
    const std::string clean = "# mine\nname = \"Ann Lee\"\ndanger = false\n\n[keys] # wasd is for "
                              "others\neast = [\"e\", \";\"]\nlook = \"d\"\n[bench]\nturns = 5\n";
    const std::vector<std::string> spellings{
        clean, "\xef\xbb\xbf" + replaced(clean, "\n", " \r\n"), replaced(clean, "\n", "\r"),
        replaced(replaced(clean, "danger = false", " No_Danger=TRUE"), "[keys]", "[ Keys ]")};
    write(home / ".config/brough/config.toml", spellings.at(GENERATE(0U, 1U, 2U, 3U)));
    const Words environment{"HOME=" + home.path().string()};
    CHECK_THAT(run({program(), "--rules", "1", "--seed", known_seed_text}, "e;w", environment).out,
               has("wase move") && has("d look") && has("Turn 3,") && !has("could hurt"));
    CHECK_THAT(read(journals_in(home / ".local/share/brough").at(0)), has("player Ann Lee\n"));
    CHECK_THAT(
        run({program(), "--rules", "1", "--seed", known_seed_text, "--danger"}, "e;w", environment).out,
        has("could hurt"));
    CHECK_THAT(run({program(), "bench"}, "", environment).out, has("turns=5 "));
}

TEST_CASE("a wrong setting is reported with its name and file", "[cli]") {
    const auto [text, cause] = GENERATE(table<std::string, std::string>(
        {{"colour = \"never\"", "colour: there is no such setting"},
         {"theme = \"neon\"", "theme: \"neon\" is not one of"},
         {"mouse = maybe", "mouse: \"maybe\" is not true or false"},
         {"[duel]\nopponent = 3", "opponent: \"3\" is not one of"},
         {"[keys]\nlook = \"W\"", "the key \"w\" is bound to both north and look"},
         {"[keys]\njump = \"z\"", "keys.jump: there is no such command"},
         {"[keys]\nnorth = \"up\"", "keys.north: \"up\" is not one key"},
         {"theme dark", "name = value"},
         {std::string{"\xff\xfet\0", 4}, "UTF-8"},
         {std::string(70'000, '#'), "64 KiB"}}));
    const TempFolder data;
    write(data / "my.toml", text);
    const Result result = call(data, {"--config", data / "my.toml"});
    check_refused(result, 2, cause);
    CHECK_THAT(result.err, has("my.toml"));
}

TEST_CASE("choices made in the game are kept, under the command line", "[cli]") {
    const TempFolder data;
    call(data, {}, "o21");
    CHECK_THAT(call(data, {}, "o").out, has("danger marks off") && has("dark"));
    CHECK_THAT(call(data, {"--theme", "light"}, "o").out, has("danger marks off") && has("light"));
    CHECK_THAT(call(data, {"--name", "bob"}, "o").out, has("danger marks on"));
}
