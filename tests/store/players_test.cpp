// A player has an id for life, a name is one column, and runs are ordered by what happened.

#include "brough/journal/code.hpp"
#include "brough/league/ranking.hpp"
#include "brough/ui/runs/launch.hpp"
#include "brough/ui/screens.hpp"
#include "support/catch.hpp"
#include "support/fake_console.hpp"
#include "support/plays.hpp"
#include "support/process.hpp"

#include <map>

using namespace brough;
using namespace brough::test;

namespace {

const store::Identity adas_login{"ada", store::Identity::By::login};

/// Returns each journal's text, with the stamp that any writing would change.
auto journals_as_stored(const Player& player) {
    std::map<std::string, std::pair<std::string, store::Stamp>> files;
    for (const std::string& file : journals_in(player.data.path()))
        files[file] = {read(file), store::stamp_of(file)};
    return files;
}

std::string code_of_last_run(Player& player) {
    return journal::code_of(player.folder.load(player.folder.last_run().value()));
}

} // namespace

TEST_CASE("a rename touches no journal, so a copy of a daily cannot take its place", "[store]") {
    Player player;
    player.settings.confirm = false;
    player.daily("wasdwasd");
    const std::string daily = player.folder.last_run().value();
    write(player.data / "runs/backup.brough", read(player.folder.layout().journal(daily)));
    player.daily("gg");
    const auto before = journals_as_stored(player);
    player.folder.rename("eve");
    CHECK(journals_as_stored(player) == before);
    CHECK(player.folder.rebuild() == 1);
    CHECK(player.folder.scores({}).days.at(0).header.player == "eve");
    CHECK_THAT(player.daily(""), has("this run is practice"));

    const auto printed = [&](const test::Words& words) {
        return run(test::brough(player.data.path(), words)).out;
    };
    CHECK(printed({"journal", daily}) ==
          replaced(read(player.folder.layout().journal(daily)), "player ada\n", "player eve\n"));
    CHECK(journal::run_in_code(printed({"journal", daily, "--code"})).header().player == "eve");
    CHECK_THAT(printed({"replay", daily, "--export", "asciicast"}), has("eve, ") && !has("ada"));
}

TEST_CASE("a race against a player of the same machine is saved while they rename, and follows them",
          "[store]") {
    Player player;
    player.dungeon(known_seed, "agg");
    const journal::Run adas = journal::run_in_code(code_of_last_run(player));
    player.become({"bob"});
    player.plain = true;
    const std::string said = player.play(
        [&](const ui::Context& context) {
            ui::ScreenPtr race = ui::start_race(context, adas);
            store::Folder{player.data.path(), adas_login}.rename("eve");
            return race;
        },
        "aagg");
    CHECK_THAT(said + player.farewell, has("You beat eve") && !has("saved"));
    CHECK(player.folder.scores({}).recent.at(0).header.rival == "eve");
}

TEST_CASE("a second window follows a rename, and keeps the rating", "[store]") {
    Player player;
    player.menu("ngg");
    store::Folder{player.data.path(), adas_login}.rename("eve");
    CHECK_THAT(player.menu(""), has("playing as eve") && has("your rating "));
    player.menu("ngg");
    CHECK(player.folder.profile(player.folder.player_named("eve")).dungeon.races == 2);
}

TEST_CASE("a namesake on another machine is someone else, and is not renamed", "[store]") {
    Player own;
    Player namesake;
    own.dungeon(1, "dgg");
    namesake.venue.clock_error = std::chrono::hours{1};
    namesake.dungeon(known_seed, "agg");
    own.play(ui::code_screen, code_of_last_run(namesake) + "\r~agg");
    std::filesystem::copy(namesake.data / "runs", own.data / "runs");
    own.folder.rebuild();
    own.folder.rename("eve");
    const league::Scores scores = own.folder.scores({});
    REQUIRE(scores.recent.size() == 2);
    CHECK(scores.recent.front().header.rival == "ada");
    CHECK(own.folder.runs_by(own.folder.player_named("ada-2")) == 1);
}

TEST_CASE("whoever takes a name that has been given up gets nothing of its first player's", "[store]") {
    Player player;
    player.daily("gg");
    player.folder.add_progress("lesson 1 solved 2026-12-25T09:30:00.000Z\n");
    player.folder.rename("eve");
    player.become({"ada"});
    CHECK(player.folder.progress().empty());
    CHECK_THAT(player.daily("gg"), !has("Practice"));
    CHECK(player.folder.scores({}).days.size() == 2);
    CHECK(store::Folder{player.data.path(), adas_login}.player().name == "eve");
}

TEST_CASE("if only the journals survive, one player's runs are still one player's", "[store]") {
    Player player;
    write(player.data / "runs/old.brough",
          replaced(random_journal(header_for(journal::Mode::dungeon, 1)), "journal 4", "journal 3"));
    player.menu("ngg");
    player.folder.rename("eve");
    player.menu("ngg");
    const bool is_damaged = GENERATE(false, true);
    if (is_damaged)
        write(player.data / "players.db", std::string(5000, 'x'));
    else
        store::discard(player.data / "players.db");
    player.become(adas_login);
    CHECK(player.folder.player().name == "eve");
    CHECK(player.folder.scores({}).recent.size() == 3);
    CHECK((join(player.folder.warnings(), "").find("set aside") != std::string::npos) == is_damaged);
}

TEST_CASE("a run under a clock that is fast does not stay the last, or move the dates of later runs",
          "[store]") {
    Player player;
    player.venue.clock_error = std::chrono::days{150};
    player.menu("ngg");
    const std::string future = player.folder.last_run().value();
    player.venue.clock_error = {};
    player.menu("ngg");
    if (GENERATE(false, true))
        player.folder.rebuild();
    const journal::Header last = player.folder.load(player.folder.last_run().value()).header();
    CHECK(last.id != future);
    CHECK(last.started <= player.venue.now());
    CHECK(player.folder.last_run(journal::Mode::dungeon) == last.id);
    CHECK(player.folder.scores({}).recent.front().header.id == last.id);
}

TEST_CASE("the run to continue is the one that was played last, whatever the files' times say", "[store]") {
    Player player;
    player.dungeon(known_seed, "a");
    const std::string first = player.folder.last_run().value();
    player.venue.clock_error = std::chrono::days{150};
    player.dungeon(1, "dasw");
    player.venue.clock_error = {};
    CHECK(player.folder.unfinished().runs.front().header.id != first);
    player.dungeon(known_seed, "ca");
    CHECK(player.folder.unfinished().runs.front().header.id == first);
}

TEST_CASE("a rating counts the races that were left without reading their journals", "[store]") {
    Player player;
    for (int count = 0; count < 3; ++count)
        player.menu("nwasd");
    const auto races = player.folder.races(player.folder.player());
    std::filesystem::remove_all(player.data / "runs");
    CHECK(races.size() == 3);
    CHECK(player.folder.races(player.folder.player()).size() == 3);
}

TEST_CASE("a removal edits other people's journals, but never one that is in play", "[store]") {
    Player player;
    player.dungeon(known_seed, "agg");
    const league::Player ada = player.folder.player();
    const std::string code = code_of_last_run(player) + "\r~";
    player.become({"bob"});
    player.play(ui::code_screen, code + "agg");
    const std::string finished = player.folder.last_run().value();
    player.play(ui::code_screen, code + "a");
    const std::string open = player.folder.last_run().value();
    journal::Session session = player.folder.resume(open);
    CHECK(store::Folder{player.data.path()}.erase(ada) == 1);
    session.play("w", player.venue.now());
    CHECK(session.trouble().empty());
    CHECK_THAT(read(player.folder.layout().journal(finished)), has("rival someone\n") && !has("rival ada"));
    CHECK(player.folder.load(open).header().rival == "someone");
}
