// These tests kill the real program, and run many copies of it at once, to check that no run is lost.

#include "brough/journal/reader.hpp"
#include "brough/store/folder.hpp"
#include "support/catch.hpp"
#include "support/plays.hpp"
#include "support/terminal.hpp"

#include <csignal>
#include <thread>

using namespace brough;
using namespace brough::test;

TEST_CASE("200 kills at random moments lose no move that was shown and score no run twice",
          "[durability][long]") {
    Random random{1};
    const TempFolder data;
    store::Folder folder{data.path()};
    int finished = 0;
    for (int round = 0; round < 200; ++round) {
        const std::string player = concat("p", round);
        const journal::Run script =
            journal::read_run(random_journal(header_for(journal::Mode::dungeon, static_cast<Seed>(round))));
        // Half of the kills fall on the fatal move.
        const int turns =
            round % 2 == 0 ? length(script.actions()) : 1 + random.below(length(script.actions()));
        Terminal terminal{
            test::brough(data.path(), {"--name", player, "--seed", concat(round), "--no-confirm"})};
        play_actions(terminal, {script.actions().begin(), script.actions().begin() + turns - 1});
        terminal.press(keys_for(script.actions()[static_cast<std::size_t>(turns) - 1]));
        std::this_thread::sleep_for(std::chrono::microseconds{random.below(1 << random.below(14))});
        if (const int signal =
                std::array{SIGKILL, SIGHUP, SIGTERM, 0}[static_cast<std::size_t>(random.below(4))];
            signal != 0)
            terminal.process().signal(signal);
        terminal.pump();
        const int shown = terminal.shows(concat("turn ", turns, ' ')) ? turns : turns - 1;
        terminal.hang_up();
        terminal.process().wait();

        store::Folder own{data.path(), {player}};
        std::vector<journal::Summary> runs = own.scores({}).recent;
        finished += length(runs);
        for (const journal::Summary& run : own.unfinished().runs)
            runs.push_back(own.resume(run.header.id).run().summary());
        INFO("round " << round);
        REQUIRE(length(runs) <= 1);
        REQUIRE((runs.empty() ? 0 : runs[0].standing.turns) >= shown);
    }
    const auto scored = folder.all_runs();
    CHECK(length(scored) == finished);
    CHECK(finished > 10);
    folder.rebuild();
    CHECK(folder.all_runs() == scored);
}

TEST_CASE("50 processes finishing at once on a new data folder record 50 scores", "[durability]") {
    const TempFolder root;
    std::vector<std::unique_ptr<Terminal>> players;
    for (int count = 0; count < 50; ++count) {
        Terminal& terminal = *players.emplace_back(
            std::make_unique<Terminal>(test::brough(root / "data", {"--seed", known_seed_text})));
        terminal.expect("turn 0 ");
        terminal.type("ag");
        terminal.expect("Press g again");
    }
    for (const auto& terminal : players)
        terminal->press("g");
    for (const auto& terminal : players)
        terminal->expect("You gave up");
    store::Database database{root / "data/scores.db", patience};
    CHECK(database.first<int>("SELECT count(*) FROM runs") == 50);
    CHECK(database.first<int>("SELECT count(DISTINCT player_id) FROM runs") == 1);
}

TEST_CASE("two processes cannot play one run, and a crash leaves no lock", "[durability]") {
    const TempFolder data;
    Terminal first{test::brough(data.path(), {"--seed", known_seed_text})};
    play_actions(first, {"w"});
    Terminal second{test::brough(data.path(), {})};
    second.expect("continue");
    second.type("c");
    second.expect("another window");
    first.process().signal(SIGKILL);
    first.process().wait();
    second.press("\rc");
    second.expect("x look");
    CHECK(second.shows("turn 1 "));
}

TEST_CASE("with nowhere to save, the game says so and plays on", "[durability]") {
    const TempFolder root;
    write(root / "file", "precious");
    Terminal terminal{test::brough(root / "file/data", {"--seed", known_seed_text})};
    terminal.expect("Not saving: ");
    play_actions(terminal, {"w", "w"});
    CHECK(read(root / "file") == "precious");
}

TEST_CASE("a watcher follows a local run at its own size", "[durability]") {
    const TempFolder data;
    Terminal player{test::brough(data.path(), {"--seed", known_seed_text})};
    play_actions(player, {"w"});
    Terminal watcher{test::brough(data.path(), {"watch"}), {}, {60, 16}};
    watcher.expect("1  ada");
    watcher.type("1");
    watcher.expect("next in 14");
    player.type("a");
    watcher.expect("turn 2 ");
    player.type("q");
    watcher.expect("has left");
}

TEST_CASE("the lobby's selection stays on its player when another leaves", "[durability]") {
    const TempFolder data;
    std::vector<std::unique_ptr<Terminal>> players;
    for (const char* name : {"ann", "bob", "cy"}) {
        players.push_back(std::make_unique<Terminal>(
            test::brough(data.path(), {"--seed", known_seed_text, "--name", name})));
        play_actions(*players.back(), {"w"});
    }
    Terminal lobby{test::brough(data.path(), {"watch"})};
    lobby.expect("3  cy");
    lobby.type("s");
    lobby.expect("> 2  bob");
    players.front()->type("q");
    lobby.expect("2  cy");
    CHECK(lobby.shows("> 1  bob"));
}
