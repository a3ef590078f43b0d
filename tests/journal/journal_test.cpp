#include "brough/core/error.hpp"
#include "brough/journal/reader.hpp"
#include "brough/journal/timeline.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/plays.hpp"

using namespace brough;
using namespace brough::journal;
using namespace brough::test;

TEST_CASE("golden journals replay as they did when released", "[journal]") {
    const auto [name, standing] = GENERATE(table<std::string, Standing>({
        {"dungeon-won", {Status::won, 135, 12, 6, ""}},
        {"dungeon-dead", {Status::dead, 17, 1, 1, "tank"}},
        {"daily-practice", {Status::abandoned, 3, 0, 1, ""}},
        {"chase-won", {Status::won, 51, 16, 1, ""}},
        {"chase-dead", {Status::dead, 6, 0, 1, "hunter"}},
        {"duel", {Status::dead, 1127, 0, 5, "tank", 5}},

    }));
    CHECK(read_run(read("tests/golden/" + name + ".brough")).summary().standing == standing);
}

TEST_CASE("a whole won run is under 2 KB", "[journal]") {
    CHECK(read("tests/golden/dungeon-won.brough").size() < 2000);
}

TEST_CASE("a header reads back as it was written", "[journal]") {
    Header header = header_for(GENERATE(Mode::dungeon, Mode::duel), UINT64_MAX, 1,
                               GENERATE(Origin::random, Origin::daily));
    header.player = "Jos\xc3\xa9 = 'x'";
    CHECK(read_run(to_text(header)).header() == header);
}

TEST_CASE("a journal as people save it reads like a clean one", "[journal]") {
    const std::string clean =
        replaced(random_journal(header_for(GENERATE(Mode::dungeon, Mode::chase), 5)), "ada", "007");
    std::string shouted = clean;
    std::ranges::transform(clean, shouted.begin(), [](char c) { return capitalised({&c, 1})[0]; });
    for (const std::string& text : {replaced(clean, "\n", "\r\n"), "\xef\xbb\xbf" + clean,
                                    replaced(clean, "\n", "\n\n"), "\n" + replaced(clean, "\n", " \t\n  "),
                                    replaced(clean, " ", "\t "), clean.substr(0, clean.size() - 1), shouted})
        CHECK(read_run(text).summary() == read_run(clean).summary());
}

TEST_CASE("a journal cut at any byte gives an earlier state, or says that its header is missing",
          "[journal]") {
    const Header header = header_for(GENERATE(Mode::dungeon, Mode::chase, Mode::duel), 3);
    const std::string text = random_journal(header, 60);
    const std::size_t header_size = to_text(header).size();
    for (std::size_t cut = 0; cut <= text.size(); ++cut) {
        if (cut + 1 < header_size) {
            CHECK_THROWS_AS(read_run(text.substr(0, cut)), Error);
            continue;
        }
        // Every line that is there whole, with or without its newline, is kept.
        const std::string whole = text.substr(0, text.rfind('\n', cut) + 1);
        CHECK(read_run(text.substr(0, cut)).summary() == read_run(whole).summary());
    }
    CHECK(read_run(text + std::string(100, '\0')).summary() == read_run(text).summary());
}

TEST_CASE("any other damage is refused by name", "[journal]") {
    const std::string text = read("tests/golden/dungeon-dead.brough");
    const auto lines = split(text, '\n');
    const std::string third = concat(lines[10], '\n');
    const auto [damaged, cause] = GENERATE_REF(table<std::string, std::string>({
        {"", "empty"},
        {"hello\n", "not a brough journal"},
        {replaced(text, "journal 1", "journal 5"), "format version 5 is newer"},
        {replaced(text, "rules 1", "rules 1\ntier 1"), "\"tier\" does not belong"},
        {replaced(text, "journal 1", "journal 2\ntier 11"), "has no tier 11"},
        {replaced(text, "rules 1", "rules 99"), "dungeon rules version 99 is newer"},
        {replaced(text, "rules 1", "weather wet\nrules 99\nmood odd"), "version 99 is newer"},
        {replaced(text, "game dungeon\nrules 1", "game golf\nrules 2"), "version 2 is newer"},
        {replaced(text, "rules 1", "weather wet\nrules 1"), "line 3: \"weather\" does not belong"},
        {replaced(text, "game dungeon", "game golf"), "\"golf\" is not a valid game"},
        {replaced(text, "game dungeon\n", ""), "no \"game\" line"},
        {replaced(text, "rules 1\n", "rules 1\nrules 1\n"), "second \"rules\""},
        {replaced(text, "player ada", "player a\x1b[2J"), "\"a?[2J\" is not a valid player"},
        {replaced(text, "id ", "id ../"), "not a valid id"},
        {replaced(text, "seed ", "seed 9"), "turn 1"},
        {replaced(text, third, third.substr(0, 2) + "0000\n"), "line 11, turn 3: the check"},
        {replaced(text, third, "9 0000\n"), "turn 3: \"9\" is not a legal action"},
        {replaced(text, "end dead", "end won"), "replays as \"dead\""},
        {text + "n 0000\n", "follows the \"end\""},
        {text + std::string(largest_journal, '\n'), "limit of 4 MiB"},
    }));
    CHECK_THROWS_WITH(read_run(damaged), has(cause));
}

TEST_CASE("a timeline reaches the same state from either side, and jumps by level", "[journal]") {
    Timeline duel{read_run(read("tests/golden/duel.brough"))};
    AnyGame game{duel.run().header()};
    for (int turn = 1; turn <= 1100; ++turn) {
        game.play(duel.run().actions()[static_cast<std::size_t>(turn) - 1]);
        if (turn % 64 <= 1) {
            duel.seek(turn % 3 * 700);
            duel.seek(turn);
            CHECK(duel.game().hash() == game.hash());
        }
    }
    Timeline dungeon{read_run(read("tests/golden/dungeon-won.brough"))};
    dungeon.next_level();
    dungeon.next_level();
    CHECK(dungeon.game().standing().stage == 3);
    dungeon.seek(dungeon.turn() - 1);
    CHECK(dungeon.game().standing().stage == 2);
    dungeon.previous_level();
    dungeon.previous_level();
    CHECK(dungeon.turn() == 0);
}

TEST_CASE("only real dates and times are read", "[journal]") {
    CHECK(is_day("2028-02-29"));
    for (const char* day : {"2027-02-29", "2026-13-01", "2026-00-10", "2026-1-1", "2026/01/01", ""})
        CHECK_FALSE(is_day(day));
    CHECK_FALSE(parse_moment("2026-01-01T24:00:00.000Z"));
}
