// Tests what a host needs before it can be opened to strangers, through a real sshd on loopback.

#include "brough/host/registry.hpp"
#include "brough/journal/reader.hpp"
#include "brough/store/file.hpp"
#include "host/hosting.hpp"
#include "support/plays.hpp"

#include <csignal>

#include <unistd.h>

using namespace brough;
using namespace brough::test;

namespace {

std::string last_line(const std::string& text) {
    return std::string{split(trim(text), '\n').back()};
}

} // namespace

TEST_CASE("a second key joins by a code that works once, and keys can be listed and dropped", "[ssh]") {
    if (!can_host())
        return;
    const SshHost host;
    CHECK_THAT(run(host.ssh("ada", {}), "root\nada\n").out,
               has("keys add") && has("operator") && has("is reserved"));
    const std::string code = last_line(run(host.ssh("ada", {"keys", "add"})).out);
    CHECK_THAT(run(host.ssh("laptop", {}), code + '\n').out, has("playing as ada"));
    CHECK_THAT(run(host.ssh("eve", {}), code + '\n').out, has("wrong, used"));

    const std::string next = last_line(run(host.ssh("ada", {"keys", "add"})).out);
    CHECK_THAT(run(host.ssh("eve", {}), "a.a\nb.b\nc.c\nd.d\n" + next + '\n').out,
               has("its 5 tries") && !has("playing as"));

    const std::string keys = run(host.ssh("laptop", {"keys"})).out;
    REQUIRE(split(trim(keys), '\n').size() == 2);
    const std::string laptop = keys.substr(keys.find(" (this one)") - 50, 50);
    const auto stolen = std::make_unique<Terminal>(host.ssh("laptop", {"-t"}));
    stolen->expect("playing as ada");
    CHECK_THAT(run(host.ssh("ada", {"keys", "drop", laptop})).out, has("Dropped"));
    stolen->expect("This key has been dropped");
    expect_in_log(host, "Z attached ada " + laptop);
    expect_in_log(host, "Z dropped ada " + laptop);
    CHECK_THAT(run(host.ssh("laptop", {})).out, has("Choose a name"));
    CHECK_THAT(run(host.ssh("ada", {"keys", "drop", run(host.ssh("ada", {"keys"})).out.substr(0, 50)})).err,
               has("only key"));

    CHECK(host.operate({"host", "attach", "ada", host.file("key-laptop.pub")}).status == 0);
    CHECK_THAT(run(host.ssh("laptop", {})).out, has("playing as ada"));
    CHECK_THAT(host.operate({"host", "attach", "ada", "nonsense"}).err, has("neither"));
}

TEST_CASE("a code lasts ten minutes, and the operator can reserve names", "[host]") {
    const TempFolder data;
    journal::Moment now = store::system_time();
    store::Folder folder{data.path(), {}, [&] { return now; }};
    const host::Registry registry{folder};
    write(data / "reserved", "\xef\xbb\xbf"
                             "Boss \r\n\r\nchief");
    for (const char* name : {"boss", "CHIEF", "Admin"})
        CHECK_THROWS_WITH(registry.claim("one", name), has("reserved"));
    registry.claim("one", "ada");
    const auto redeem_after = [&](int minutes) {
        const std::string code = registry.issue_code("one");
        now += std::chrono::minutes{minutes};
        registry.redeem("two", code);
    };
    CHECK_THROWS(redeem_after(11));
    redeem_after(9);
    CHECK(registry.holder_of("two").value().name == "ada");
}

TEST_CASE("a ban stays with its keys, and a removal that is cut short does no harm", "[host]") {
    const TempFolder data;
    store::Folder folder{data.path()};
    const host::Registry registry{folder};
    registry.claim("one", "ada");
    const league::Player first = folder.player_named("ada");
    registry.ban(first);
    registry.disown(first);
    CHECK_THROWS_WITH(registry.claim("one", "ada"), has("taken"));
    folder.erase(first);
    registry.claim("two", "ada");
    const league::Player second = folder.player_named("ada");
    CHECK(journal::short_id_in(second.id) != journal::short_id_in(first.id));
    registry.attach("three", second);
    CHECK_FALSE(registry.is_banned("three"));
    registry.rename(second, "eve");
    CHECK(registry.keys_of(folder.player_named("eve")).size() == 2);
    registry.unban("ada");
    CHECK_FALSE(registry.is_banned("one"));
    registry.claim("four", "bob");
    CHECK_THROWS_WITH(registry.rename(folder.player_named("bob"), "EVE"), has("taken"));
}

TEST_CASE("a visitor fetches a finished run, and root exports one into a folder of its own", "[ssh]") {
    if (!can_host())
        return;
    const SshHost host;
    run(host.ssh("ada", {}), "ada\n");
    run(host.ssh("ada", {"--", "--seed", known_seed_text}), "aa");
    const std::string file = journals_in(host.data()).at(0);
    const std::string id = Path{file}.stem();
    CHECK_THAT(run(host.ssh("ada", {"journal", id})).err, has("not over"));
    run(host.ssh("ada", {}), "gg");
    CHECK(run(host.ssh("ada", {"journal", id})).out == read(file));
    CHECK(run(host.ssh("ada", {"asciicast"})).out.starts_with(R"({"version":2)"));
    CHECK(run(host.ssh("ada", {"ttyrec", id})).out == host.operate({"replay", id, "--export", "ttyrec"}).out);
    const TempFolder private_folder;
    CHECK(host.operate({"replay", id, "--export", private_folder / "run.cast"}).status == 0);
    CHECK_THAT(read(private_folder / "run.cast"), has("gave up"));
    expect_in_log(host, concat("Z finished ada abandoned 0 dungeon ", id));
}

TEST_CASE("the operator sees, kicks, bans, renames and removes someone who is connected", "[ssh]") {
    if (!can_host())
        return;
    const SshHost host;
    write(host.data() / "motd", "Cup on \x1b[2JSunday\r\n");
    const auto ended_by = [&](const std::string& name, const Words& command, const std::string& news) {
        Terminal visit{host.ssh("ada", {"-t", "scores"})};
        visit.expect("Dungeon: ");
        CHECK_THAT(host.operate({"host", "who"}).out, has(name) && has("SHA256:"));
        CHECK(host.operate(command).status == 0);
        visit.expect(news);
    };
    host.visit("ada")->expect("Cup on ?[2JSunday");
    CHECK_THAT(run(host.ssh("ada", {"daily"}), "gg").err, has("connect with ssh -t"));
    CHECK(host.operate({"host", "who"}).err.empty());
    const std::string old_id = Path{journals_in(host.data()).at(0)}.stem();
    run(host.ssh("laptop", {}), last_line(run(host.ssh("ada", {"keys", "add"})).out) + '\n');
    ended_by("ada", {"host", "kick", "ADA"}, "closed your connection");
    CHECK_THAT(host.operate({"host", "kick", "nobody"}).err, has("no player"));

    const std::string spare_code = last_line(run(host.ssh("ada", {"keys", "add"})).out);
    ended_by("ada", {"host", "ban", "ada"}, "has banned you");
    CHECK(host.operate({"host", "players"}).out == "ada          2 keys, banned\n");
    CHECK_THAT(run(host.ssh("spare", {}), spare_code + '\n').err, has("banned"));
    CHECK_THAT(run(host.ssh("laptop", {"scores"})).err, has("banned"));
    expect_in_log(host, "Z refused ada you are banned");
    host.operate({"host", "unban", "ada"});

    {
        const auto visit = host.visit("ada", {"scores"});
        visit->expect("Dungeon: ");
        CHECK(host.operate({"host", "rename", "ada", "Eve"}).status == 0);
        visit->type("m");
        visit->expect("playing as Eve");
    }
    CHECK_THAT(run(host.ssh("laptop", {"replay", old_id})).out, has("Eve, daily"));
    CHECK_THAT(run(host.ssh("laptop", {})).out, has("playing as Eve") && has("1 of 3 tried"));
    CHECK_THAT(host.operate({"scores", "--xlogfile"}).out, has("name=Eve") && !has("=ada"));

    run(host.ssh("ada", {"puzzle", "1"}), "t");
    REQUIRE(store::is_present(progress_file(host.data(), "ada")));
    ended_by("Eve", {"host", "remove", "eve"}, "removed your name");
    CHECK(store::list_folder(host.data() / "players").empty());
    CHECK_THAT(run(host.ssh("laptop", {})).out, has("Choose a name"));
}

TEST_CASE("the log has a timed line for each event, and a visitor's text stays text", "[ssh]") {
    if (!can_host())
        return;
    const SshHost host;
    run(host.ssh("ada", {}), "ada\n");
    run(host.ssh("ada", {"x\x1b[2J\n2026-01-01T00:00:00.000Z"}));
    expect_in_log(host, "Z arrived ada SHA256:");
    expect_in_log(host, "Z left ada\n");
    expect_in_log(host, "Z refused ada this host does not take \"x?[2J?2026");
    const std::string log = host.log().substr(host.log().find("\n20"));
    for (const std::string_view line : split(trim(log), '\n'))
        CHECK(journal::parse_moment(line.substr(0, line.find(' '))));
}

TEST_CASE("serve keeps to its own port and folder, outlives /run/sshd, and takes its games with it",
          "[ssh]") {
    if (!can_host())
        return;
    SshHost host;
    const std::string config = read(host.data() / "ssh/sshd_config");
    CHECK_THAT(host.operate({"host", "serve", "--user", "play", "--max-players", "1"}).err,
               has("already serving"));
    CHECK(read(host.data() / "ssh/sshd_config") == config);
    const Result rival = host.operate(
        {"host", "serve", "--user", "play", "--port", concat(host.port()), "--data-dir", host.file("other")});
    CHECK(rival.status == 1);
    CHECK_THAT(rival.out, !has("connect with"));
    CHECK_THAT(rival.err, has("already in use"));

    const std::string private_folder =
        concat("/proc/", host.pid(), "/root/run/sshd"); // in the host's own namespace
    REQUIRE(::rmdir(private_folder.c_str()) == 0);
    CHECK(eventually([&] { return store::is_present(private_folder); }));

    const auto visit = host.visit("ada", {"--seed", known_seed_text});
    play_actions(*visit, {"w"});
    host.server().signal(SIGTERM);
    visit->expect("The host is stopping or restarting.");
    CHECK(host.server().wait() == 0);
    CHECK_THAT(host.log(), has("Z left ada"));
    host.start();
    host.visit("ada")->expect("turn 1 ");
}

TEST_CASE("a host's folder from release 1.0.0 carries on with its players, keys and runs", "[ssh]") {
    if (!can_host())
        return;
    const SshHost host{{}, "tests/golden/1.0.0-host"};
    CHECK(keys_of(host, "ada") == Words{std::string{trim(read("tests/golden/1.0.0-host/names/ada"))}});
    CHECK_THAT(run(host.ssh("eve", {}), "ada\n").out, has("is taken"));
    CHECK(host.operate({"host", "attach", "ada", host.file("key-eve.pub")}).status == 0);
    CHECK_THAT(run(host.ssh("eve", {})).out, has("Turn 2,"));
    CHECK_THAT(run(host.ssh("eve", {"scores"})).out, has("gave up"));
}

TEST_CASE("so does one from 1.1.0, with a second key, a ban and both sides of a duel", "[ssh]") {
    if (!can_host())
        return;
    const SshHost host{{}, "tests/golden/1.1.0-host"};
    CHECK(host.operate({"host", "players"}).out == "ada          2 keys\nbob          1 key, banned\n");
    CHECK(host.operate({"scores", "--rebuild"}).err.empty());
    CHECK_THAT(host.operate({"scores", "--mode", "duel"}).out, has("beat bob") && has("forfeited to ada"));
    CHECK_THAT(run(host.ssh("eve", {}), "bob\n").out, has("is taken"));
    CHECK(host.operate({"host", "attach", "ada", host.file("key-eve.pub")}).status == 0);
    CHECK_THAT(run(host.ssh("eve", {}), "c").out, has("Turn 6,"));
}

TEST_CASE("so does one from 1.2.0, with a struck run and a renamed player's daily", "[ssh]") {
    if (!can_host())
        return;
    const SshHost host{{}, "tests/golden/1.2.0-host"};
    if (GENERATE(false, true))
        CHECK(host.operate({"scores", "--rebuild"}).err.empty());
    const std::string struck = "c7ea7de1b80f";
    const std::string boards = host.operate({"scores", "--plain"}).out;
    CHECK_THAT(boards, has("2026-12-27-3d651a1c1c50") && !has(struck));
    CHECK_THAT(host.operate({"journal", struck}).out, has("player bea"));
    CHECK_THAT(host.operate({"replay", "2026-12-27-5aa222d12e57"}).out, has("Turn 2,"));
    CHECK_THAT(run(host.ssh("eve", {}), "bea\n").out, has("is taken"));
    CHECK(host.operate({"host", "attach", "ada", host.file("key-eve.pub")}).status == 0);
    CHECK_THAT(run(host.ssh("eve", {})).out, has("Turn 20,"));
}

TEST_CASE("so does one from 2.0.0, with every kind of race between visitors", "[ssh]") {
    if (!can_host())
        return;
    const SshHost host{{}, "tests/golden/2.0.0-host"};
    if (GENERATE(false, true))
        CHECK(host.operate({"scores", "--rebuild"}).err.empty());
    CHECK_THAT(host.operate({"host", "race", "list"}).out, has("(ended)") && has(" 1 Alicia") && has("week"));
    CHECK_THAT(run(host.ssh("eve", {}), "alicia\n").out, has("is taken"));
    CHECK(host.operate({"host", "attach", "Alicia", host.file("key-eve.pub")}).status == 0);
    CHECK_THAT(run(host.ssh("eve", {}), "f").out, has("live race: 2026-12-31, you won") &&
                                                      has("against Bob: 2026-12-31, Bob won") &&
                                                      has("against Cy: 2026-12-31, called off"));
    store::Folder folder{host.data()};
    const league::Tally tally =
        store::ContestTable{folder.kept()}.tally(folder.player_named("alicia"), folder.player_named("bob"));
    CHECK((tally.won == 1 && tally.drawn == 0 && tally.lost == 1));
}

TEST_CASE("so does one from 2.1.0, whose kept database has a new name, a ban, a strike and races", "[ssh]") {
    if (!can_host())
        return;
    const SshHost host{{}, "tests/golden/2.1.0-host"};
    if (GENERATE(false, true))
        CHECK(host.operate({"scores", "--rebuild"}).err.empty());
    CHECK_THAT(host.operate({"host", "players"}).out, has("Adele") && has("Cy           1 key, banned"));
    CHECK_THAT(host.operate({"scores", "--seed", "7"}).out, has("Adele") && !has("Cy"));
    CHECK_THAT(host.operate({"host", "race", "list"}).out, has("cup") && has("every week"));
    store::Folder folder{host.data()};
    CHECK(store::ContestTable{folder.kept()}
              .tally(folder.player_named("adele"), folder.player_named("bob"))
              .won == 1);
    CHECK_THAT(run(host.ssh("eve", {}), "adele\n").out, has("is taken"));
    CHECK(host.operate({"host", "attach", "Bob", host.file("key-eve.pub")}).status == 0);
    CHECK_THAT(run(host.ssh("eve", {}), "c").out, has("seed 9") && has("Turn 1,"));
}
