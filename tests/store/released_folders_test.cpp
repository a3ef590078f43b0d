// A data folder that a release has used must open whole in every later one.

#include "brough/core/text.hpp"
#include "brough/store/folder.hpp"
#include "support/catch.hpp"
#include "support/plays.hpp"
#include "support/process.hpp"

#include <algorithm>
#include <filesystem>

#include <nlohmann/json.hpp>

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
        if (!now.contains(entry.key()) || !includes(now[entry.key()], *entry))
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
    Folder released{database.path()};
    Folder rebuilt{journals.path()};
    CHECK(released.all_runs().size() == 6);
    CHECK(released.all_runs() == rebuilt.all_runs());
    CHECK(released.scores({.player = "ada"}) == rebuilt.scores({.player = "ada"}));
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
