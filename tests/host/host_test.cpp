// These tests use a real sshd on loopback, and the real ssh client.

#include "brough/cli/arguments.hpp"
#include "brough/core/error.hpp"
#include "brough/host/registry.hpp"
#include "brough/host/seats.hpp"
#include "brough/host/server.hpp"
#include "brough/journal/reader.hpp"
#include "brough/league/ranking.hpp"
#include "brough/store/folder.hpp"
#include "host/hosting.hpp"
#include "support/catch.hpp"
#include "support/plays.hpp"
#include "support/ssh_host.hpp"

#include <csignal>
#include <cstdlib>

#include <fcntl.h>
#include <termios.h>

using namespace brough;
using namespace brough::test;

namespace {

/// Makes one move on an unknown map. Some way is always open.
void move_somewhere(Terminal& terminal) {
    terminal.expect("turn 0 ");
    for (const Direction way : directions) {
        terminal.type(keys_for(concat(letter(way))));
        eventually([&] {
            return terminal.pump(5),
                   terminal.shows("turn 1 ") || terminal.shows(concat("to the ", name(way)));
        });
        if (terminal.shows("turn 1 "))
            return;
    }
}

} // namespace

TEST_CASE("a remote command is matched against a short list", "[host]") {
    const auto read_as = [](std::string_view text) {
        const cli::Arguments arguments = cli::read_visitors_arguments(text);
        std::string parts{arguments.command->words};
        for (const auto& [option, value] : arguments.options)
            parts += concat(' ', option->name, '=', value);
        return concat(parts, ':', join(arguments.operands, ","));
    };
    CHECK(read_as(" -- --seed=42  --plain") == " seed=42 plain=true:");
    CHECK(read_as("gauntlet --tier=3") == "gauntlet tier=3:");
    CHECK(read_as("scores Ada_9 --json") == "scores json=true:Ada_9");
    CHECK(read_as("scores daily") == "scores:daily");
    CHECK(read_as("replay 0a1b") == "replay:0a1b");
    for (const char* command :
         {"sh", "scores; id", "$(id)", "scores --rebuild", "scores --xlogfile", "--name bob",
          "--data-dir=/tmp", "--config x", "replay /etc/passwd", "replay ../x", "replay --export a.cast",
          "ttyrec ../x", "host who", "engine", "host serve", "replay host serve", "daily daily", "scp -t ."})
        CHECK_THROWS_AS(read_as(command), UsageError);
}

TEST_CASE("nothing that sshd or a shell would interpret gets into the configuration", "[host]") {
    host::ServerOptions options;
    options.user = "play";
    CHECK_THAT(host::sshd_config(options, "/srv/my games", "/bin/brough"),
               has("ListenAddress [127.0.0.1]:2222") && has("--data-dir '/srv/my games'") &&
                   has("LoginGraceTime 120") && has("PerSourceMaxStartups 50") && !has("Match"));
    for (const char* folder : {"/a'b", "/a\nPermitRootLogin yes", "/%h", "/$(id)"})
        CHECK_THROWS_AS(host::sshd_config(options, folder, "/bin/brough"), UsageError);
    options.user = "play root";
    CHECK_THROWS_AS(host::sshd_config(options, "/srv", "/bin/brough"), UsageError);
}

TEST_CASE("the host explains what is missing, and prints how to connect", "[ssh]") {
    if (!can_host())
        return;
    const SshHost host;
    CHECK_THAT(host.log(), has(concat("ssh -p ", host.port(), " play@127.0.0.1")));
    const auto serve = [&](const std::string& user) {
        return host.operate({"host", "serve", "--user", user}).err;
    };
    CHECK_THAT(serve("nobody-here"), has("useradd"));
    CHECK_THAT(serve("root"), has("must not run as root"));
    CHECK_THAT(serve("basher"), has("usermod --shell /bin/sh"));
    CHECK_THAT(serve("locked"), has("is locked"));
}

TEST_CASE("a visitor picks a name once, drops, resumes, and is taken over", "[ssh]") {
    if (!can_host())
        return;
    const SshHost host;
    auto first = host.visit("ada");
    first->expect("playing as ada");
    first->type("o1on");
    move_somewhere(*first);
    CHECK(first->shows("seed hidden"));
    const std::string turn = "turn 1 ";
    first->process().signal(SIGKILL);

    const auto second = host.visit("ada");
    second->expect(turn);
    second->type("\x1ao");
    second->expect("dark");
    const auto third = host.visit("ada");
    third->expect(turn);
    second->expect("Another connection has taken your run over.");
    third->type("mn");
    third->expect("counts toward your streak");

    third->type("g");
    third->expect("Press g again");
    third->press("g");
    third->expect("Seed ");

    third->press("q");
    third->finish();

    Terminal rival{host.ssh("bob", {"-t", "scores"})};
    rival.expect("Name:");
    rival.type("ADA\r");
    rival.expect("The name ADA is taken.");
    CHECK_THAT(run(host.ssh("bob", {"scores"})).out, has("ada") && has("gave up"));
    CHECK_THAT(host.operate({"host", "remove", "Ada"}).out, has("Removed ada and 1 run."));
    CHECK_THAT(run(host.ssh("bob", {"scores"})).out, !has_word("ada"));
}

TEST_CASE("a stalled watcher does not hold the player up", "[ssh]") {
    if (!can_host())
        return;
    const SshHost host;
    const auto player = host.visit("ada", {"--seed", known_seed_text});
    play_actions(*player, {"w"});
    const auto watcher = host.visit("bob", {"watch"});
    watcher->expect("1  ada");
    watcher->type("1");
    watcher->expect("turn 1 ");
    watcher->process().signal(SIGSTOP);
    player->type("aa");
    player->expect("turn 3 ");
    watcher->process().signal(SIGCONT);
    watcher->expect("turn 3 ");
    const std::string id = Path{journals_in(host.data()).at(0)}.stem();
    CHECK_THAT(run(host.ssh("bob", {"replay", id})).err, has("not over"));
}

TEST_CASE("two visitors duel, whoever leaves forfeits, and it counts for both", "[ssh]") {
    if (!can_host())
        return;
    const SshHost host;
    const auto challenger = host.visit("ada", {"duel", "--opponent", "visitor"});
    REQUIRE(eventually([&] { return !store::list_folder(host.data() / "locks/waiting").empty(); }));
    const auto rival = host.visit("bob");
    rival->expect("ada is waiting for a duel");
    rival->type("8\r");
    challenger->expect("(2) bob");
    rival->expect("(2) you");
    rival->type("d");
    challenger->type("a");
    const auto recorded = [&](const std::string& orders) {
        return read(journals_in(host.data()).at(0)).find(orders) != std::string::npos;
    };
    CHECK(eventually([&] { return challenger->pump(), rival->pump(), recorded(".r ") && recorded("\nl."); }));
    // A forfeit is ranked only after a point, so the challenger fires until someone is hit.
    REQUIRE(eventually([&] {
        challenger->type("1");
        challenger->pump(100);
        rival->pump();
        const Standing now = journal::read_run(read(journals_in(host.data()).at(0))).summary().standing;
        return now.score + now.conceded > 0;
    }));
    const bool challenger_drops = GENERATE(true, false);
    (challenger_drops ? challenger : rival)->process().signal(SIGKILL);
    (challenger_drops ? rival : challenger)->expect(challenger_drops ? "ada has left" : "bob has left");
    const auto boards = [&] { return host.operate({"scores", "--mode", "duel"}).out; };
    CHECK(eventually([&] { return boards().find("forfeited to") != std::string::npos; }));
    CHECK_THAT(boards(), has(challenger_drops ? "beat ada" : "beat bob"));

    host.operate(challenger_drops ? Words{"host", "remove", "ada"} : Words{"host", "rename", "ada", "eve"});
    CHECK_THAT(boards(), has(challenger_drops ? "beat someone" : "forfeited to eve") && !has_word("ada"));
    for (const std::string& file : journals_in(host.data()))
        CHECK_THAT(host.operate({"journal", challenger_drops ? file : Path{file}.stem().string()}).out,
                   has("player ") && !has(" ada\n"));
}

TEST_CASE("a visitor who falls silent in a duel holds nobody up, and forfeits", "[ssh]") {
    if (!can_host())
        return;
    const SshHost host;
    const auto challenger = host.visit("ada", {"duel", "--opponent", "visitor"});
    REQUIRE(eventually([&] { return !store::list_folder(host.data() / "locks/waiting").empty(); }));
    const auto rival = host.visit("bob", {"duel", "--opponent", "visitor"});
    rival->expect("(2) you");
    const pid_t game = host::Seats{{host.data()}}.occupants().at(0).process;
    REQUIRE(host::Seats{{host.data()}}.occupants().at(0).key == keys_of(host, "ada").at(0));
    // Its terminal takes no more, as when its reader has stopped and every buffer is full.
    const store::Descriptor terminal = store::open_file(concat("/proc/", game, "/fd/0"), O_RDWR | O_NOCTTY);
    REQUIRE(::tcflow(terminal.get(), TCOOFF) == 0);
    rival->type("w");
    rival->expect("fwd");
    rival->type("s");
    REQUIRE(eventually([&] { return rival->pump(5), !rival->shows("fwd"); }));
    rival->expect("ada has left or fallen silent");
    ::tcflow(terminal.get(), TCOON);
    challenger->expect("Your connection fell");
    CHECK_THAT(host.operate({"scores", "--mode", "duel", "--json"}).out,
               has(R"("best":[])")); // No point was scored.
}

TEST_CASE("there is no shell, sftp, forwarding or guest", "[ssh]") {
    if (!can_host())
        return;
    const SshHost host;
    CHECK_THAT(run(host.ssh("ada", {"id; id"})).err, has("does not take"));
    CHECK(run(host.ssh("ada", {"--", "--name", "bob"})).status == 2);
    CHECK_THAT(run(host.ssh("ada", {"-s", "sftp"})).err, has("subsystem request failed"));
    CHECK_THAT(run(host.ssh("ada", {"-W", concat("127.0.0.1:", host.port())})).err, has("forwarding failed"));
    CHECK_THAT(run(host.ssh("ada", {"-o", "ExitOnForwardFailure=yes", "-R",
                                    concat("0:127.0.0.1:", host.port()), "help"}))
                   .err,
               has("forwarding failed"));
    Words keyless = host.ssh("", {"help"});
    keyless.insert(keyless.begin() + 1, {"-o", "LogLevel=INFO"});
    CHECK_THAT(run(keyless).err, has("Permission denied") && has("ssh-keygen -t ed25519"));
    CHECK_THAT(run(host.ssh("", {"help"}, "guest")).err, has("Permission denied"));
    CHECK_THAT(run(host.ssh("ada", {"help"}, "root")).err, has("Permission denied"));

    run(host.ssh("ada", {}), "ada\n");
    const std::string key = keys_of(host, "ada").at(0);
    CHECK_THAT(run(host.ssh("eve", {"-o", "SetEnv=BROUGH_KEY=" + key})).out,
               has("Choose a name") && !has("playing as ada"));
}

TEST_CASE("each limit is kept, with a message", "[ssh]") {
    if (!can_host())
        return;
    SECTION("players and connections") {
        const SshHost host{{"--max-players", "2", "--max-connections", "1"}};
        const auto ada = host.visit("ada");
        CHECK_THAT(run(host.ssh("ada", {"scores"})).err, has("limit of 1 connection"));
        const auto bob = host.visit("bob");
        CHECK_THAT(run(host.ssh("eve", {"scores"})).err, has("host is full"));
    }
    SECTION("idle time and stored runs") {
        const SshHost host{{"--idle-seconds", "1", "--max-runs", "1"}};
        run(host.ssh("ada", {}), "ada\n");
        run(host.ssh("ada", {"--", "--seed", known_seed_text}), "aa");
        host.visit("ada")->expect("idle for too long");
        CHECK_THAT(run(host.ssh("ada", {"chase"})).out, has("limit of 1 stored run"));
    }
    SECTION("guests") {
        const SshHost host{{"--guest-user", "guest"}};
        CHECK_THAT(run(host.ssh("", {"--", "--seed", known_seed_text}, "guest"), "a").out,
                   has("Turn 1,") && has("not kept"));
        CHECK(journals_in(host.data()).empty());
        CHECK_THAT(host.run_beside({"getent", "passwd"}).out, has("play:") && !has("guest"));
        CHECK_THAT(run(host.ssh("", {"help"})).err, has("Permission denied"));
        Words keyless = host.ssh("", {"help"});
        keyless.insert(keyless.begin() + 1, {"-o", "LogLevel=INFO"});
        CHECK_THAT(run(keyless).err, has("as the user guest"));
        CHECK_THAT(run(host.ssh("", {"daily"}, "guest"), "gg").err, has("daily must be recorded"));
    }
}
