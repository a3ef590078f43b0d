#include "brough/core/text.hpp"
#include "brough/core/unicode.hpp"
#include "brough/dungeon/ruleset.hpp"
#include "brough/journal/reader.hpp"
#include "cli/calls.hpp"
#include "support/plays.hpp"
#include "support/process.hpp"

#include <csignal>

#include <fcntl.h>
#include <nlohmann/json.hpp>
#include <sys/resource.h>
#include <unistd.h>

using namespace brough;
using namespace brough::test;
using nlohmann::json;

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
    check_refused(call(data, {"--no-mouse=maybe"}), 2, "--no-mouse takes no value");
    check_refused(call(data, {"bench", "--turns", "0"}), 2, "--turns");
    check_refused(call(data, {"replay", "--export", "run.gif"}), 2, ".cast or .ttyrec");
    check_refused(call(data, {"host", "race", "add", "cup"}), 2, "--at");
    check_refused(call(data, {"replay"}), 1, "no run by ada");
    check_refused(call(data, {"replay", "/dev/zero"}), 1, "4 MiB");
    check_refused(call(data, {"review", "tests/golden/duel.brough"}), 1, "only the dungeon");
    check_refused(call(data, {"duel"}), 1, "full terminal");
}

TEST_CASE("an operator's command says when no host has used the data folder", "[cli]") {
    const TempFolder data;
    for (const std::string command : {"who", "players"}) {
        const auto result = call(data, {"host", command});
        CHECK((result.status == 0 && result.out.empty()));
        CHECK_THAT(result.err, has("no host has served") && has("--data-dir"));
    }
}

TEST_CASE("help has examples, and options go on either side of a command", "[cli]") {
    const TempFolder data;
    CHECK_THAT(call(data, {"--help"}).out, has("Examples:"));
    CHECK_THAT(call(data, {"--version"}).out, has("brough 2."));
    CHECK(call(data, {"--seed", "3", "chase"}).out == call(data, {"chase", "--seed", "3", "--plain"}).out);
}

TEST_CASE("piped keys are played, with no second presses, to the end of input", "[cli][long]") {
    const TempFolder data;
    const Result result = call(data, {"--seed", known_seed_text}, "dd??xw\n");
    CHECK(result.status == 0);
    CHECK_THAT(result.out, has("Turn 3,") && has("Help: spells.") && has("Dash: ") && has("(could hurt)") &&
                               !has("\x1b"));
    std::string keys;
    for (const journal::Run lost = golden("dungeon-dead"); const std::string& action : lost.actions())
        keys += keys_for(action);
    CHECK_THAT(call(data, {"--seed", "3"}, keys).out, has("You died. Killed by"));
    CHECK_THAT(call(data, {"review"}).out, has("estimate") && has("Better: ") && has("Next time: "));
    CHECK_THAT(call(data, {"review", "--json"}).out,
               has(R"("accuracy":)") && has(R"("last_chance":{"turn":)") &&
                   has(R"("turning_point":{"turn":)") && has(R"("lesson":")"));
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
    CHECK(harmless(trim(before.out)) == trim(before.out));
    CHECK_THAT(call(data, {"scores", "--xlogfile"}).out,
               has("\tname=x'); DROP--??\tdeath=gave up on level 1\tturns=1\t"));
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

TEST_CASE("output that cannot be written is a failure, for every command", "[cli]") {
    const TempFolder data;
    const std::string lost = "tests/golden/dungeon-dead.brough";
    for (const Words& words : std::vector<Words>{{},
                                                 {"--help"},
                                                 {"--version"},
                                                 {"--seed", "1"},
                                                 {"learn"},
                                                 {"scores"},
                                                 {"replay", lost},
                                                 {"review", lost},
                                                 {"verify", lost},
                                                 {"bench", "--turns", "1"},
                                                 {"engine"},
                                                 {"watch"}}) {
        for (const char* redirection : {">/dev/full", ">&-"}) {
            Words command{"sh", "-c", concat("exec \"$@\" ", redirection), "sh"};
            std::ranges::copy(test::brough(data.path(), words), std::back_inserter(command));
            check_refused(run(command, "{}\n"), 1, "cannot write the output");
        }
    }
}

TEST_CASE("closed input is the end of input", "[cli]") {
    const TempFolder data;
    CHECK(run(test::brough(data.path(), {GENERATE("--seed=1", "engine", "watch")}), "", {}, [] {
              ::close(STDIN_FILENO);
          }).status == 0);
}

TEST_CASE("a data folder that is missing or cannot be read is reported", "[cli]") {
    const TempFolder root;
    const Result missing = call(root, {"scores", "--data-dir", root / "typo"});
    CHECK(missing.status == 0);
    CHECK_THAT(missing.err, has("there is no data folder"));

    // Root may read anything, so it runs a copy of the program as somebody else.
    std::filesystem::copy_file(program(), root / "brough");
    std::filesystem::permissions(root.path(), std::filesystem::perms{0755});
    store::make_folder(root / "closed", 0);
    for (const char* command : {"scores", "replay", "watch"})
        check_refused(run({root / "brough", "--data-dir", root / "closed", command}, "", {},
                          [] {
                              if (::geteuid() == 0 && ::setuid(54321) != 0)
                                  ::_exit(9);
                          }),
                      1, "permission denied");
}

TEST_CASE("a run that cannot be saved is printed on leaving", "[cli]") {
    const TempFolder root;
    write(root / "file", "");
    const auto [status, out, err] = call(root, {"--data-dir", root / "file/data", "--seed", known_seed_text},
                                         GENERATE("aaq", "aaggq", "aaggnq"));
    CHECK(status == 1);
    CHECK_THAT(out, has("NOT saved") && !has("is saved"));
    CHECK(journal::read_run(out.substr(out.find("brough journal"))).actions().size() == 2);
}

TEST_CASE("a piped run ends quietly when its reader has gone, but not on a full disk", "[cli]") {
    const TempFolder data;
    const Words command = test::brough(data.path(), {"--seed", known_seed_text});
    const Result unread = run(command, "aa", {}, [] {
        std::array<int, 2> ends{};
        if (::pipe(ends.data()) == 0 && ::close(ends[0]) == 0)
            ::dup2(ends[1], STDOUT_FILENO);
    });
    CHECK(unread.err.empty());
    CHECK((unread.status == 0 || unread.status == 128 + SIGPIPE));
    if (store::is_present("/dev/full"))
        check_refused(run(command, "aa", {}, [] { ::dup2(::open("/dev/full", O_WRONLY), STDOUT_FILENO); }), 1,
                      "no space");
}

TEST_CASE("with no thread to be had, a death still gets its rival and a review", "[cli][long]") {
    const TempFolder root;
    std::filesystem::permissions(root.path(), std::filesystem::perms::all);
    std::filesystem::copy_file(program(), root / "brough");
    const auto alone = [] {
        const rlimit one{1, 1};
        if ((::geteuid() == 0 && ::setuid(54321) != 0) || ::setrlimit(RLIMIT_NPROC, &one) != 0)
            ::_exit(9);
    };
    // The leak checker needs a thread of its own.
    const Result result = run({root / "brough", "--data-dir", root / "data", "--seed", "12"},
                              "1jhjjhkjjkhhhkkjljlhlkkjkhv", {"ASAN_OPTIONS=detect_leaks=0"}, alone);
    CHECK(result.status == 0);
    CHECK_THAT(result.out, has("You died") && has("Newt") && has("urning point"));
}

TEST_CASE("an export goes through a symbolic link", "[cli]") {
    const TempFolder data;
    if (GENERATE(true, false))
        write(data / "real.cast", "old");
    std::filesystem::create_symlink("real.cast", data / "link.cast");
    CHECK(call(data, {"replay", "tests/golden/dungeon-dead.brough", "--export", data / "link.cast"}).status ==
          0);
    CHECK(std::filesystem::is_symlink(data / "link.cast"));
    CHECK_THAT(read(data / "real.cast"), has("\"version\":2"));
}

TEST_CASE("names stay whole, less what would command a terminal, and seeds stay exact", "[cli]") {
    const TempFolder data;
    const std::string seed = "18446744073709551615";
    const std::string name = "李雷" + to_utf8(char32_t{0x202e});
    call(data, {"--seed", seed, "--name", name}, "wasdgg");
    CHECK_THAT(call(data, {"scores"}).out, has("  李雷?        gave up"));
    CHECK_THAT(call(data, {"scores", "--xlogfile"}).out, has("\tname=李雷?\t"));
    const json run = json::parse(call(data, {"scores", "--json"}).out)["seeds"][0];
    CHECK(run["player"] == "李雷?");
    CHECK(run["seed_text"] == seed);
}

TEST_CASE("a gauntlet is played, verified, scored, replayed and exported", "[cli]") {
    const TempFolder data;
    CHECK_THAT(call(data, {"gauntlet", "--tier", "3", "--seed", "7"}, "4ugg").out,
               has("gauntlet, tier 3") && has("Help: gauntlet"));
    CHECK(json::parse(call(data, {"verify", "--json", journals_in(data.path()).at(0)}).out)["tier"] == 3);
    CHECK(json::parse(call(data, {"scores", "--tier", "3", "--json"}).out)["seeds"][0]["score"] == 3);
    CHECK(json::parse(call(data, {"scores", "--json"}).out)["seeds"].empty());
    CHECK_THAT(call(data, {"scores", "--xlogfile"}).out,
               has(concat("\ttier=3\trules=", dungeon::newest_rules(3), "\n")));
    CHECK_THAT(call(data, {"replay"}).out, has("You take 3 gold."));
    CHECK_THAT(call(data, {"replay", "--export", "asciicast"}).out, has("tier 3, seed 7"));
    check_refused(call(data, {"gauntlet", "--tier", "11"}), 2, "from 1 to 10");
    check_refused(call(data, {"bot", "--mode", "chase", "--tier", "1"}), 2, "does not go with");
}

TEST_CASE("the bot's games add up as they would one at a time", "[cli][long]") {
    const TempFolder data;
    const auto turns = [&](const char* seed, const char* games) {
        const json tally =
            json::parse(call(data, {"bot", "--tier", "10", "--seed", seed, "--games", games, "--json"}).out);
        return tally["mean_turns"].get<double>() * tally["games"].get<double>();
    };
    CHECK(turns("1", "2") == turns("1", "1") + turns("2", "1"));
}

TEST_CASE("only scores, bot and bench take --rules", "[cli][long]") {
    const TempFolder data;
    const auto with_rules = [&](const std::string& version, Words words) {
        words.insert(words.begin(), {program(), "--data-dir", data.path()});
        words.insert(words.end(), {"--rules", version});
        return run(words);
    };
    for (const Words& words : std::vector<Words>{{"bench"}, {"bot", "--json"}, {"scores"}})
        check_refused(with_rules("2", words), 2, "the classic dungeon has no version 2");
    check_refused(with_rules("2", {"bot", "--mode", "chase"}), 2, "the chase has no version 2");
    for (const Words& words : std::vector<Words>{{},
                                                 {"gauntlet"},
                                                 {"daily", "--gauntlet"},
                                                 {"duel"},
                                                 {"learn"},
                                                 {"engine"},
                                                 {"puzzle", "7"},
                                                 {"replay", "x"}})
        check_refused(with_rules("1", words), 2, "--rules goes only with scores, bot and bench");
    check_refused(run({program(), "puzzle", "7", "--failed"}), 2, "ID excludes --failed");
    check_refused(run({program(), "puzzle", "--practise", "luck"}), 2, "is not one of guardian, boon");
    check_refused(run({program(), "scores", "--json=enable"}), 2, "--json takes no value");
    CHECK_THAT(with_rules("1", {"bot", "--json", "--tier", "10", "--games", "1"}).out, has(R"("rules":1)"));
}

TEST_CASE("a settings file that chooses old rules still opens, and is told that the line does nothing",
          "[cli]") {
    const TempFolder data;
    write(data / "config.toml", "rules = 1\nname = \"bo\"\n");
    const Result result = run(
        {program(), "--data-dir", data.path(), "--config", data / "config.toml", "gauntlet", "--seed", "1"},
        "4");
    CHECK(result.status == 0);
    CHECK_THAT(result.err, has("line 1: rules: new runs are always of the newest rules"));
    CHECK_THAT(read(journals_in(data.path()).at(0)),
               has(concat("rules ", dungeon::newest_rules(1), '\n')) && has("player bo\n"));
}
