// What a user types arrives whole, and finds what it names.

#include "brough/cli/arguments.hpp"
#include "brough/journal/code.hpp"
#include "cli/calls.hpp"
#include "support/plays.hpp"
#include "support/terminal.hpp"

using namespace brough;
using namespace brough::test;

TEST_CASE("an operand or a value arrives as it was typed", "[cli]") {
    const std::string text =
        GENERATE("[restart at 5]", "[a,b]", "[]", "++", "{}", "%%", "'quoted'", "a=b", "who");
    const TempFolder data;
    write(data / "locks/seats/1", "");
    CHECK(call(data, {"host", "say", text}).status == 0);
    CHECK(read(data / "notice") == text);
    CHECK_THAT(call(data, {"verify", text}).out, has(text + ": FAILED"));
    CHECK_THAT(call(data, {"--name", text}).out, has(concat("playing as ", text, '\n')));
    CHECK_THAT(call(data, {"--name=" + text}).out, has(concat("playing as ", text, '\n')));
}

TEST_CASE("names are the same in any letter case, and however an accent is encoded", "[cli]") {
    const TempFolder data;
    const std::string spelling = GENERATE("ZO\u00cb", "Zoe\u0308", "zo\u00eb");
    call(data, {"--name", "Zo\u00eb", "--seed", known_seed_text}, "agg");
    call(data, {"--name", "Zo\u00eb", "--seed", known_seed_text}, "a");
    CHECK_THAT(call(data, {"scores", spelling}).out, has("Zo\u00eb has no gauntlet rank"));
    CHECK_THAT(call(data, {"--name", spelling}).out, has("continue"));
    check_refused(call(data, {"scores", "Zoe"}), 1, "no finished run");
}

TEST_CASE("what an earlier release kept under two spellings of a name is all found", "[cli]") {
    const TempFolder data;
    journal::Header header = header_for(journal::Mode::dungeon, known_seed);
    header.player = "ZO\u00cb";
    write(data / "runs/run-0.brough", random_journal(header, 1));
    write(data / "unfinished/.complete", "");
    write(data / concat("unfinished/zo%c3%8b/dungeon.", known_seed, ".run-0"), "");
    write(data / "players/zo%c3%8b.toml", "theme = \"light\"\n");
    write(data / "players/zo%c3%8b.puzzles", "lesson 1 solved 2026-12-25T09:30:00.000Z");
    write(data / "players/zoe%cc%88.puzzles", "lesson 2 solved 2026-12-25T09:30:00.000Z\n");
    CHECK_THAT(call(data, {"--name", "Zo\u00eb"}, "o").out,
               has("turn 1") && has("2 of 11 lessons") && has("light"));
}

TEST_CASE("the scores of a seed or a day show the runs that there are, in whichever game", "[cli]") {
    const TempFolder data;
    call(data, {"gauntlet", "--tier", "3", "--seed", "500"}, "1gg");
    CHECK_THAT(call(data, {"scores", "--seed", "500"}).out, has("Gauntlet, tier 3") && has("seed 500"));
    CHECK_THAT(call(data, {"scores", "--seed", "500", "--json"}).out,
               has(R"("tier":3)") && !has(R"("seeds":[])"));
    CHECK_THAT(call(data, {"scores", "--seed", "500", "--tier", "0"}).out,
               has("add --tier 3") && !has("seed 500"));

    const std::string ending = call(data, {"daily", "--gauntlet"}, "1gg").out;
    const std::string day = ending.substr(ending.find("daily 2") + 6, 10);
    CHECK_THAT(call(data, {"scores", "--day", day}).out,
               has("Gauntlet, tier") && has(concat('\n', day, '\n')));
}

TEST_CASE("a progress file in UTF-16 is named, and is left as it is", "[cli]") {
    const TempFolder data;
    const std::string bytes{"\xff\xfel\0e\0", 6};
    write(progress_file(data.path()), bytes);
    check_refused(call(data, {"puzzle", "--themes", "--list"}), 1, ".progress is in UTF-16");
    CHECK_THAT(call(data, {}, "z").out, has("progress cannot be read") && has("UTF-16"));
    CHECK(call(data, {"puzzle", "1"}, "ttt").status == 1);
    CHECK(read(progress_file(data.path())) == bytes);
}

TEST_CASE("a ttyrec is the same on a terminal as in a pipe", "[pty]") {
    const TempFolder data;
    const Words command =
        test::brough(data.path(), {"replay", "tests/golden/dungeon-dead.brough", "--export", "ttyrec"});
    Terminal terminal{command};
    CHECK(terminal.finish() == 0);
    CHECK((terminal.output() == run(command).out));
    CHECK(terminal.mode_is_restored());
}

TEST_CASE("with two windows open, each shows the puzzle rating that the other has changed", "[pty]") {
    const TempFolder data;
    Terminal terminal{test::brough(data.path(), {"puzzle"})};
    terminal.expect("you 1000");
    write(progress_file(data.path()), "puzzle 412 failed 2026-12-25T09:30:00.000Z\n");
    terminal.type("=");
    terminal.expect("you 9");
}

TEST_CASE("a progress file reads the same with any line ends", "[cli]") {
    const TempFolder data;
    const std::string end = GENERATE("\r", "\r\n");
    write(progress_file(data.path()), concat("lesson 1 solved 2026-12-25T09:30:00.000Z", end,
                                             "lesson 2 solved 2026-12-25T09:31:00.000Z", end));
    CHECK_THAT(call(data, {}).out, has("2 of 11 lessons"));
}

TEST_CASE("journal takes a run as a file or a code, with any words around it", "[cli]") {
    const TempFolder data;
    const std::string file = "tests/golden/dungeon-dead.brough";
    const std::string code = call(data, {"journal", file, "--code"}).out;
    REQUIRE(code.starts_with("brough:"));
    CHECK(call(data, {"journal", file}).out == read(file));
    CHECK(call(data, {"journal", "--code", "beat", "this:", code, "good", "luck"}).out == code);
    write(data / "brough:chat.txt", "Try my run!\r\n" + code);
    write(data / "copy.brough", call(data, {"journal", data / "brough:chat.txt"}).out);
    CHECK(call(data, {"journal", data / "copy.brough", "--code"}).out == code);
}

TEST_CASE("a visitor's code may come with any words before it", "[cli]") {
    const auto read_as = [](const std::string& text) {
        const cli::Arguments arguments = cli::read_visitors_arguments(text);
        return concat(arguments.command->words,
                      journal::is_code(join(arguments.operands, " ")) ? " a code" : "");
    };
    for (const char* before : {"", "race ", "race beat this: ", "race (", "beat my daily **"})
        CHECK(read_as(concat(before, "brough:AB")) == "race a code");
    CHECK(read_as("--plain review my run: brough:AB") == "review a code");
}
