// A data folder that a release has used must open whole in every later one.

#include "brough/core/text.hpp"
#include "brough/store/folder.hpp"
#include "support/catch.hpp"
#include "support/plays.hpp"
#include "support/process.hpp"

#include <algorithm>
#include <csignal>
#include <filesystem>
#include <thread>

#include <nlohmann/json.hpp>
#include <unistd.h>

using namespace brough;
using namespace brough::test;
using store::Folder;

namespace {

/// Returns whether all the JSON that a release printed is still printed, whatever has been added.
bool includes(const nlohmann::json& now, const nlohmann::json& released) {
    if (!released.is_structured())
        return now == released;
    if (released.is_array())
        return now.is_array() && std::ranges::equal(now.get<std::vector<nlohmann::json>>(),
                                                    released.get<std::vector<nlohmann::json>>(), includes);
    for (auto entry = released.begin(); entry != released.end(); ++entry)
        // A rating's deviation grows for as long as its player is away.
        if (!now.contains(entry.key()) ||
            !(entry.key() == "deviation" ? now[entry.key()] >= *entry : includes(now[entry.key()], *entry)))
            return false;
    return true;
}

/// A copy of the data folder that a release left in tests/golden.
class ReleasedFolder {
public:
    explicit ReleasedFolder(const std::string& release, std::string player = "ada")
        : golden_("tests/golden/" + release), player_(std::move(player)) {
        std::filesystem::copy(golden_ / "data", data_.path(), std::filesystem::copy_options::recursive);
    }

    void lose_database() const { store::discard(data_ / "scores.db"); }

    /// Runs the program, checks that it complained of nothing, and returns its output.
    std::string printed(test::Words command, const std::string& keys = "") const {
        command.insert(command.begin(), {program(), "--data-dir", data_.path(), "--name", player_});
        const Result result = run(command, keys);
        CHECK(result.err.empty());
        CHECK_THAT(join(store::list_folder(data_.path()), " "), !has("damaged"));
        return result.out;
    }

    /// Returns whether a command prints all the JSON that the release saved in `file`.
    bool prints_json_of(const test::Words& command, const std::string& file) const {
        return includes(nlohmann::json::parse(printed(command)), nlohmann::json::parse(read(golden_ / file)));
    }

    /// Checks that each line of the release's xlogfile is still printed. It may have gained keys since.
    void check_xlogfile() const {
        const std::string lines_now = printed({"scores", "--xlogfile"});
        // Release 1.0.0 wrote a question mark for each byte that was not ASCII.
        const std::string old_lines = replaced(read(golden_ / "xlogfile"), "Jos??", "José");
        for (const std::string_view line : split(trim(old_lines), '\n'))
            CHECK_THAT(lines_now, has(std::string{line}));
    }

private:
    Path golden_;
    std::string player_;
    TempFolder data_;
};

} // namespace

TEST_CASE("the golden database opens whole, and agrees with the golden journals", "[store]") {
    const TempFolder database;
    const TempFolder journals;
    std::filesystem::copy_file("tests/golden/scores.db", database / "scores.db");
    std::filesystem::copy("tests/golden", journals / "runs");
    Folder released{database.path(), {"ada"}};
    CHECK(released.all_runs().size() == 6);
    for (const char* format : {"--json", "--xlogfile"})
        CHECK(run(test::brough(database.path(), {"scores", format})).out ==
              run(test::brough(journals.path(), {"scores", format})).out);
    CHECK(released.warnings().empty());
}

TEST_CASE("a data folder that 1.0.0 used opens whole, and is not called damaged", "[store]") {
    const ReleasedFolder folder{"1.0.0"};
    for (const std::string mode : {"dungeon", "chase"})
        CHECK(folder.prints_json_of({"scores", "--json", "--mode", mode}, "scores-" + mode + ".json"));
    folder.check_xlogfile();
    CHECK_THAT(folder.printed({}, "o\x1b"), has("2 runs") && has("dark") && has("mouse        off"));
}

TEST_CASE("so does one that 1.1.0 used, with its tiers, its puzzles and its runs in play", "[store]") {
    const ReleasedFolder folder{"1.1.0"};
    if (GENERATE(false, true))
        folder.lose_database();
    for (const std::string tier : {"0", "1", "2"})
        CHECK(folder.prints_json_of({"scores", "--json", "--tier", tier}, "scores-tier-" + tier + ".json"));
    folder.check_xlogfile();
    CHECK_THAT(folder.printed({}, "o\x1b"), has("2 runs") && has("1 of 11 lessons") && has("dark"));
    CHECK_THAT(folder.printed({}, "z4"), has("Your death on level 1"));
    CHECK_THAT(folder.printed({}, "z"), has("Your rating is 969, with 1 puzzle solved"));
}

TEST_CASE("so does one that 1.2.0 used, with a rank and boards under both rules of the gauntlet", "[store]") {
    const ReleasedFolder folder{"1.2.0"};
    if (GENERATE(false, true))
        folder.lose_database();
    for (const std::string tier : {"1", "2"})
        CHECK(folder.prints_json_of({"scores", "--json", "--tier", tier}, "scores-tier-" + tier + ".json"));
    CHECK(folder.prints_json_of({"scores", "--json", "--tier", "1", "--rules", "1"},
                                "scores-tier-1-rules-1.json"));
    folder.check_xlogfile();
    CHECK_THAT(folder.printed({}, "uo"),
               has("tier 3, rules 2, level 2, 10 gold, turn 60") && has("your rank is 1") && has("light"));
    CHECK_THAT(folder.printed({}, "z"),
               has("Your rating is 1000, with 1 puzzle solved") && has("none to try again"));
}

TEST_CASE("so does one that 2.0.0 used, with its races, its rating and a friend's code", "[store]") {
    const ReleasedFolder folder{"2.0.0", "Sam"};
    if (GENERATE(false, true))
        folder.lose_database();
    CHECK(folder.prints_json_of({"scores", "--json"}, "scores-tier-0.json"));
    CHECK(folder.prints_json_of({"scores", "Sam", "--json"}, "player.json"));
    folder.check_xlogfile();
    CHECK_THAT(folder.printed({}), has("2 runs") && has("your rating 659?") && has("5 of 11 lessons"));
    CHECK_THAT(folder.printed({"race", read("tests/golden/2.0.0/code.txt")}),
               has("seed 6150924113563642") && has("Race: Sam"));
}

TEST_CASE("so does one that 2.1.0 used, with a race that was not rated and a reply to a code", "[store]") {
    const ReleasedFolder folder{"2.1.0", "Sam"};
    if (GENERATE(false, true))
        folder.lose_database();
    CHECK(folder.prints_json_of({"scores", "--json"}, "scores-tier-0.json"));
    CHECK(folder.prints_json_of({"scores", "Sam", "--json"}, "player.json"));
    folder.check_xlogfile();
    CHECK_THAT(folder.printed({}, "o"), has("turn 1") && has("your rating 704?") && has("animation    off"));
    CHECK_THAT(folder.printed({"race", read("tests/golden/2.1.0/code.txt")}),
               has("seed 6150924113563642") && has("Race: Sam"));
}

TEST_CASE("the login that took a new name under 2.0.0 is still that player, and can take its own name back",
          "[store]") {
    const TempFolder data;
    std::filesystem::copy("tests/golden/2.0.0/data", data.path(), std::filesystem::copy_options::recursive);
    const auto as_login = [&] { return Folder{data.path(), {"player", store::Identity::By::login}}; };
    CHECK(as_login().player().name == "Sam");
    as_login().rename("player");
    CHECK(as_login().player().name == "player");
    CHECK(as_login().unfinished().runs.size() == 2);
    CHECK_THAT(as_login().progress(), has("lesson 4 solved"));
}

TEST_CASE("a folder of any release is taken in whole, however often that is killed", "[store][durability]") {
    const std::string release = GENERATE("1.0.0/data", "1.1.0/data", "1.2.0/data", "2.0.0/data", "1.0.0-host",
                                         "1.1.0-host", "1.2.0-host", "2.0.0-host");
    // The ids are left out, because each has a random part.
    const auto contents = [](const TempFolder& data) {
        std::string text = run(test::brough(data.path(), {"scores", "--xlogfile"})).out;
        store::Database kept{data / "players.db"};
        for (const char* rows :
             {"name || substr(id, 1, 12) FROM players", "key || substr(player, 1, 12) FROM keys",
              "key || name FROM bans", "login FROM logins", "run FROM strikes", "old || run FROM old_ids",
              "id || seed || state FROM contests", "run || begun || ifnull(merit, '') FROM entrants"})
            text += join(kept.all<std::string>(concat("SELECT ", rows, " ORDER BY 1")), "\n");
        for (const std::string& file : store::list_folder(data / "players"))
            text += concat(file, read(data.path() / "players" / file));
        return text + join(store::list_folder(data.path()), " ");
    };
    const TempFolder whole;
    const TempFolder killed;
    for (const TempFolder* data : {&whole, &killed})
        std::filesystem::copy("tests/golden/" + release, data->path(),
                              std::filesystem::copy_options::recursive);
    // Each try lives a little longer than the last, until one ends by itself.
    int status = -1;
    for (std::chrono::microseconds life{1000}; status != 0; life += life / 6) {
        Process process{
            test::brough(killed.path(), {"scores", "nobody"}), {}, [] { ::close(STDERR_FILENO); }};
        std::this_thread::sleep_for(life);
        process.signal(SIGKILL);
        status = process.wait() == 128 + SIGKILL ? -1 : 0;
    }
    CHECK(contents(killed) == contents(whole));
    CHECK_THAT(join(store::list_folder(whole.path()), " "),
               Catch::Matchers::Matches("(motd )?(players )?players.db (reserved )?runs scores.db"));
}
