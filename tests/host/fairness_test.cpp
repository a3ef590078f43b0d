// A host gives nobody an unfair edge or an unfair loss, and lets people see each other.

#include "brough/host/public_venue.hpp"
#include "brough/journal/reader.hpp"
#include "brough/store/folder.hpp"
#include "host/hosting.hpp"
#include "support/plays.hpp"

#include <csignal>
#include <deque>
#include <mutex>

#include <sys/stat.h>

using namespace brough;
using namespace brough::test;

TEST_CASE("a seed gives no coach to a player who has a ranked run on it", "[ssh]") {
    if (!can_host())
        return;
    const SshHost host;
    sign_up(host, "ada");
    run(host.ssh("ada", on_known_seed), "aagg");
    const std::string finished = only_run_id(host);
    run(host.ssh("ada", on_known_seed), "aa");
    CHECK_THAT(run(host.ssh("ada", on_known_seed), "tt").out,
               has("a ranked run on this seed") && !has("Hint:"));
    for (const Words& command : {Words{"review", finished}, {"review", finished, "--json"}})
        CHECK_THAT(run(host.ssh("ada", command)).err, has("a ranked run on this seed"));
    const auto replay = host.visit("ada", {"replay", finished});
    replay->expect("analyse");
    replay->type("e");
    replay->expect("a ranked run on this seed");
    CHECK_THAT(run(host.ssh("ada", {}), "tt").out, has("Hint:")); // That run itself becomes practice.
    CHECK(run(host.ssh("ada", {"review", finished})).status == 0);
}

TEST_CASE("a duel that is cut short by a restart, or comes back from a backup, is void", "[ssh]") {
    if (!can_host())
        return;
    SshHost host;
    const auto challenger = host.visit("ada", {"duel", "--opponent", "visitor"});
    REQUIRE(eventually([&] { return !store::list_folder(host.data() / "locks/waiting").empty(); }));
    const auto rival = host.visit("bob", {"duel", "--opponent", "visitor"});
    rival->expect("(2) you");
    REQUIRE(
        eventually([&] { return challenger->pump(), rival->pump(), journals_in(host.data()).size() == 2; }));
    const TempFolder backup;
    std::filesystem::copy(host.data() / "runs", backup.path());
    host.server().signal(SIGTERM);
    challenger->expect("The host is stopping");
    REQUIRE(host.server().wait() == 0);
    const auto check_void = [&] {
        for (const std::string& file : journals_in(host.data())) {
            const journal::Summary match = journal::read_run(read(file)).summary();
            CHECK((match.practice && match.standing.status == Status::abandoned));
        }
        CHECK_THAT(host.operate({"scores", "--mode", "duel", "--json"}).out, has(R"("best":[])"));
    };
    check_void();

    for (const std::string& file : store::list_folder(backup.path()))
        write(host.data() / "runs" / file, read(backup / file));
    host.operate({"scores", "--rebuild"});
    host.start();
    for (const char* name : {"ada", "bob"}) {
        const auto visit = host.visit(name);
        visit->expect("continue");
        visit->type("c");
        visit->expect("The match is void.");
    }
    check_void();
}

TEST_CASE("players take turns at long work, however much of it one of them asks for", "[host]") {
    const TempFolder data;
    std::promise<void> release;
    const std::shared_future<void> released = release.get_future();
    std::mutex guard;
    std::vector<std::string> order;
    std::deque<WorkControl> controls;
    std::deque<store::Folder> folders;
    std::deque<host::PublicVenue> venues;
    const auto jobs_begun = [&] {
        const std::scoped_lock lock{guard};
        return order.size();
    };
    const auto note_start = [&](const std::string& player) {
        const std::scoped_lock lock{guard};
        order.push_back(player);
    };
    const auto ask = [&](const std::string& player) {
        const std::size_t begun = jobs_begun();
        WorkControl& control = controls.emplace_back();
        auto done = venues.emplace_back(folders.emplace_back(data.path(), store::Identity{player}), "")
                        .in_background(control, [&, player] {
                            note_start(player);
                            if (!control.cancelled)
                                released.wait();
                        });
        CHECK(eventually([&] { return control.queued || jobs_begun() > begun; }));
        return done;
    };
    const int cores = std::max(all_cores() - 1, 1);
    for (int core = 1; core < cores; ++core)
        ask(concat("other", core));
    ask("hog");
    ask("hog");
    ask("hog");
    ask("ada");
    CHECK((controls.back().queued && controls.back().cores == 1));
    const auto cancelled = ask("eve");
    controls.back().cancelled = true;
    CHECK(cancelled.wait_for(patience) == std::future_status::ready);
    release.set_value();
    venues.clear();
    CHECK(std::ranges::count(order, "hog") == 3);
    if (cores == 1) // With more cores, several start at once.
        CHECK(order == Words{"hog", "eve", "ada", "hog", "hog"});
}

TEST_CASE("a watcher follows the player, is counted, and is not idle while the player moves", "[ssh]") {
    if (!can_host())
        return;
    const SshHost host{{"--idle-seconds", "4"}};
    sign_up(host, "bob");
    const auto player = host.visit("ada", {"--seed", known_seed_text, "--no-animation"});
    play_actions(*player, {"w"});
    const auto watcher = host.visit("bob", {"watch", only_run_id(host)});
    player->expect("1 watching");
    for (int round = 0; round < 6; ++round) { // Together these outlast the idle limit.
        player->press("g");
        player->expect("Press g again");
        player->press("g");
        watcher->expect("gave up");
        player->expect("same seed");
        // An ending takes no key that comes too soon for the player to have seen it.
        REQUIRE(eventually([&] { return player->press("r"), player->pump(50), player->shows("turn 0 "); }));
        play_actions(*player, {"w"});
        REQUIRE(eventually([&] { return watcher->pump(5), !watcher->shows("gave up"); }));
    }
    CHECK_THAT(watcher->screen(), has("watching ada"));
    player->expect("1 watching");
    watcher->type("q");
    CHECK(eventually([&] { return player->pump(5), !player->shows("watching"); }));
}

TEST_CASE("the operator's words reach a player in a run, and cost no key", "[ssh]") {
    if (!can_host())
        return;
    const SshHost host;
    sign_up(host, "ada");
    run(host.ssh("ada", on_known_seed), "a");
    for (const auto& [name, text] : {std::pair{"motd", "Cup on Sunday"}, std::pair{"reserved", "boss"}}) {
        write(host.file(name), text);
        ::chmod(host.file(name).c_str(), 0644);
        std::filesystem::create_symlink(host.file(name), host.data() / name);
    }
    CHECK_THAT(run(host.ssh("bob", {}), "boss\nbob\n").out, has("is reserved") && has("playing as bob"));
    const auto visit = host.visit("ada");
    visit->expect("Cup on Sunday");
    CHECK_THAT(host.operate({"host", "say", "Restart", "in \x1b[2J five"}).out, has("Told 1 connection"));
    visit->expect("From the host: Restart in ?[2J five");
    visit->type("a");
    visit->expect("turn 2 ");
    CHECK(host.operate({"host", "say", std::string(201, 'x')}).status == 2);
}

TEST_CASE("anyone can see a player's record, and a struck run stays off it", "[ssh]") {
    if (!can_host())
        return;
    const SshHost host;
    sign_up(host, "Ada_1");
    run(host.ssh("Ada_1", {"daily"}), "gg");
    const std::string daily = only_run_id(host);
    run(host.ssh("Ada_1", on_known_seed), "aagg");
    CHECK_THAT(run(host.ssh("bob", {"scores", "ada_1"})).out,
               has("Ada_1 has no gauntlet rank") && has(daily));
    CHECK_THAT(run(host.ssh("bob", {"scores", "nobody"})).err, has("no finished run by"));
    const auto boards = host.visit("bob", {"scores", "--seed", known_seed_text});
    boards->expect("x player");
    boards->type("x");
    boards->expect("Latest runs");
    CHECK_THAT(host.operate({"scores", "--plain", "--since", "2026-01-01"}).out,
               has("Ada_1") && !has("Your "));

    CHECK(host.operate({"host", "strike", daily}).status == 0);
    expect_in_log(host, "Z struck Ada_1 " + daily);
    host.operate({"host", "rename", "ada_1", "eve"});
    host.operate({"scores", "--rebuild"});
    CHECK_THAT(host.operate({"scores", "eve", "--json"}).out, has("chosen") && !has("daily"));
    CHECK_THAT(host.operate({"host", "unstrike", daily}).out, has("by eve back on the boards"));
    CHECK_THAT(host.operate({"scores", "eve", "--json"}).out, has(daily));
    CHECK_THAT(host.operate({"host", "unstrike", daily}).err, has("has not been struck"));
    CHECK_THAT(host.operate({"host", "strike", "nothing"}).err, has("there is no run"));
}

TEST_CASE("failed tries from one address do not shut out a good key", "[ssh]") {
    if (!can_host())
        return;
    const SshHost host;
    for (int tries = 0; tries < 20; ++tries)
        REQUIRE_THAT(run(host.ssh("ada", {"help"}, "basher")).err, has("Permission denied"));
    CHECK(run(host.ssh("ada", {"help"})).status == 0);
}
