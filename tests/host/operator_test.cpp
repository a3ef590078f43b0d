// What serve announces is so, and the manual's recipes work as they are printed.

#include "host/hosting.hpp"

#include <sys/stat.h>

using namespace brough;
using namespace brough::test;

namespace {

/// Returns the lines of the first display that follows some words in the host's manual.
std::string recipe_after(const std::string& words) {
    const std::string manual = read("man/brough-host.8");
    const std::size_t start = manual.find('\n', manual.find(".Bd", manual.find(words))) + 1;
    return replaced(manual.substr(start, manual.find(".Ed", start) - start), "\\e", "\\");
}

/// Runs a script as root. The host's folder is then /var/lib/brough, the program is where the Debian package
/// puts it, and both /var/www/html and /root are the folder "out" beside the host's.
Result run_recipe(const SshHost& host, const std::string& script) {
    constexpr const char* stage = R"(set -e
        mkdir -p "$1/out" "$1/var/lib/brough" "$1/var/www/html"
        mount --bind "$1/data" "$1/var/lib/brough"
        mount --bind "$1/out" "$1/var/www/html"
        mount --bind "$1/out" /root
        mount --rbind "$1/var" /var
        mount -t tmpfs none /usr/games
        cp "$1/brough" /usr/games
        cd /
        exec env -i ASAN_OPTIONS=detect_leaks=0 PATH=/usr/bin:/bin sh -c "$2")";
    return host.run_beside({"sh", "-c", stage, "sh", host.data().parent_path(), script});
}

/// Turns a crontab into a script that does what cron would: it takes the settings as they stand, and runs
/// each job in a shell.
std::string as_cron_would(const std::string& crontab) {
    std::string script;
    for (const std::string_view line : split(trim(crontab), '\n')) {
        const std::vector<std::string_view> words = split(line, ' ');
        if (const std::size_t equals = words[0].find('='); equals != std::string_view::npos)
            script += concat("export ", line.substr(0, equals), "='", line.substr(equals + 1), "'\n");
        else
            script += concat('(', join(std::span{words}.subspan(5), " "), ")\n");
    }
    return script;
}

} // namespace

TEST_CASE("a backup that is made and restored as the manual says keeps every name, key, ban and run",
          "[ssh]") {
    if (!can_host())
        return;
    SshHost host;
    sign_up(host, "ada");
    sign_up(host, "eve");
    host.operate({"host", "ban", "eve"});
    run(host.ssh("ada", on_known_seed), "aggra");
    const std::string host_key = read(host.data() / "ssh/host_key");
    REQUIRE(run_recipe(host, "set -e; PATH=$PATH:/usr/games\n" + recipe_after(".Ss Backup")).status == 0);
    struct stat backup {};
    REQUIRE(::stat(host.file("out/brough.tar.gz").c_str(), &backup) == 0);
    CHECK((backup.st_mode & 077U) == 0);

    host.stop();
    std::filesystem::remove_all(host.data());
    std::filesystem::create_directory(host.data());
    const Result restored = run_recipe(host, "set -e; PATH=$PATH:/usr/games\n" + recipe_after("To restore"));
    CHECK_THAT(restored.out + restored.err, has("with 1 finished run"));
    host.start();
    CHECK(read(host.data() / "ssh/host_key") == host_key);
    CHECK_THAT(run(host.ssh("ada", {}), "gg").out,
               has("Turn 1,") && has("You gave up.") && !has("Not ranked"));
    CHECK_THAT(run(host.ssh("eve", {})).err, has("banned"));
}

TEST_CASE("a restoration sets the present folder aside, and reopens no race that has ended", "[ssh]") {
    if (!can_host())
        return;
    SshHost host;
    for (const char* name : {"ada", "bob", "cy"})
        sign_up(host, name);
    run(host.ssh("ada", {}), "f5bob\n");
    host.operate({"host", "race", "add", "cup", "--at", "in 2 hours", "--for", "1h"});
    const auto playing = host.visit("cy", {"--seed", known_seed_text});
    play_actions(*playing, {"w"});
    const std::string backup = host.file("backup.tar.gz");
    REQUIRE(host.operate({"host", "backup", backup}).status == 0);
    CHECK_THAT(host.operate({"host", "restore", backup}).err, has("already serving"));
    for (const char* name : {"ada", "bob"})
        run(host.ssh(name, {}), "\n\ngg");
    expect_in_log(host, " challenge ");
    sign_up(host, "dee");
    host.stop();

    CHECK_THAT(host.operate({"host", "restore", host.file("log")}).err, has("cannot restore"));
    const Result restored = host.operate({"host", "restore", backup});
    CHECK_THAT(restored.out, has("with 0 finished runs") && has("What was there before is in"));
    CHECK_THAT(join(store::list_folder(host.data()), " "), has("before-restore-"));
    host.start();
    CHECK(journals_in(host.data()).size() == 1);
    CHECK_THAT(host.operate({"host", "players"}).out, has("cy") && !has_word("dee"));
    CHECK_THAT(run(host.ssh("bob", {}), "f").out, has("called off") && has("cup") && !has("a challenge"));
    CHECK_THAT(run(host.ssh("cy", {})).out, has("Turn 1,"));
}

TEST_CASE("a backup by the tar recipe of 2.0.0 restores, even if it tore the kept database", "[ssh]") {
    if (!can_host())
        return;
    SshHost host;
    sign_up(host, "ada");
    host.operate({"host", "race", "add", "cup", "--at", "now", "--for", "1h"});
    host.operate({"host", "backup", host.file("unused")}); // The host would make its copy within a minute.
    host.stop();
    std::filesystem::resize_file(host.data() / "players.db", 9000);
    const std::string backup = host.file("backup.tar.gz");
    run({"tar", "-czf", backup, "-C", host.data(), "--exclude", "./reserve", "--exclude", "./scores.db*",
         "."});
    CHECK_THROWS_WITH(host.start(), has("players.db is damaged") && has("brough scores --rebuild"));

    const Result mended = GENERATE(false, true) ? host.operate({"scores", "--rebuild"})
                                                : host.operate({"host", "restore", backup});
    CHECK_THAT(mended.err, has("its last whole copy has taken its place"));
    host.start();
    CHECK_THAT(run(host.ssh("ada", {})).out, has("playing as ada") && has("cup"));
}

TEST_CASE("a backup of a host of 2.0.0 restores, and gives no race the time that has passed since", "[ssh]") {
    if (!can_host())
        return;
    SshHost host;
    host.stop();
    const TempFolder old;
    std::filesystem::copy("tests/golden/2.0.0-host", old.path(), std::filesystem::copy_options::recursive);
    const Path race = old / "races/all/1a2cc640446-challenge-d1b7";
    write(race, replaced(read(race), "opens 2026-12-31", "opens 2026-12-01"));
    write(old / "races/heartbeat", "2026-12-01T14:00:05.039Z");
    write(old / "ssh/banner", "");
    run({"chown", "-R", "54321:54321", old.path()});
    run({"chown", "-R", "0:0", old / "ssh"});
    run({"tar", "-czf", host.file("old.tar.gz"), "-C", old.path(), "."});
    CHECK(host.operate({"host", "restore", host.file("old.tar.gz")}).err.empty());
    host.start();
    CHECK(store::ContestTable{store::Folder{host.data()}.kept()}.find(race.filename()).is_void());
    CHECK_THAT(host.operate({"host", "players"}).out, has("Alicia") && has("Cy"));
}

TEST_CASE("a host keeps a whole copy of its kept database", "[ssh]") {
    if (!can_host())
        return;
    const SshHost host{{}, "tests/golden/1.1.0-host"};
    REQUIRE(eventually([&] { return store::is_present(host.data() / "players-copy.db"); }));
    store::discard(host.data() / "players.db");
    CHECK_THAT(host.operate({"host", "players"}).out, has("2 keys") && has("banned"));
}

TEST_CASE("the manual's crontab publishes the boards, and keeps the last ones if it fails", "[ssh]") {
    if (!can_host())
        return;
    const SshHost host;
    sign_up(host, "ada");
    run(host.ssh("ada", on_known_seed), "agg");
    const std::string script = as_cron_would(recipe_after("crontab"));
    CHECK(run_recipe(host, script).err.empty());
    const std::string boards = read(host.file("out/scores.json"));
    CHECK_THAT(boards, has(R"("player":"ada")"));

    CHECK(run_recipe(host, "rm /usr/games/brough; ln -s /bin/false /usr/games/brough\n" + script).status !=
          0);
    CHECK(read(host.file("out/scores.json")) == boards);
}

TEST_CASE("serve does not run beside a system-wide sshrc", "[ssh]") {
    if (!can_host())
        return;
    SshHost host;
    host.stop();
    write(host.file("ssh/other"), "");
    host.start();
    write(host.file("ssh/sshrc"), "");
    CHECK(host.server().wait() == 1);
    CHECK_THAT(host.log(), has("would run /etc/ssh/sshrc"));
    CHECK_THROWS_WITH(host.start(), has("would run /etc/ssh/sshrc"));
}

TEST_CASE("serve listens on IPv4 and IPv6 together, or says which address it cannot have", "[ssh]") {
    if (!can_host())
        return;
    if (!store::is_present("/proc/net/if_inet6") ||
        read("/proc/net/if_inet6").find(" lo\n") == std::string::npos) {
        WARN("skipped: loopback has no IPv6 address");
        return;
    }
    const SshHost host{{"--listen", "127.0.0.1,::1"}};
    Words over_ipv6 = host.ssh("ada", {"help"});
    CHECK(run(over_ipv6).status == 0);
    std::ranges::replace(over_ipv6, std::string{"play@127.0.0.1"}, std::string{"play@::1"});
    CHECK(run(over_ipv6).status == 0);

    const Result rival = host.operate({"host", "serve", "--user", "play", "--port", concat(host.port()),
                                       "--listen", "::1,127.0.0.2", "--data-dir", host.file("other")});
    CHECK(rival.status == 1);
    CHECK_THAT(rival.err, has("on ::1 failed"));
}

TEST_CASE("without root, serve refuses to start if visitors would get no terminal", "[ssh]") {
    if (!can_host())
        return;
    const SshHost host;
    constexpr const char* unprivileged = R"(set -e
        mount -t devpts -o newinstance,ptmxmode=666 none /dev/pts
        mount --bind /dev/pts/ptmx /dev/ptmx
        exec setpriv --reuid 54321 --regid 54321 --clear-groups "$0" host serve --user play --data-dir /nonexistent)";
    const Result result = host.run_beside({"sh", "-c", unprivileged, host.file("brough")});
    CHECK(result.status == 1);
    CHECK_THAT(result.err, has("visitors would get no terminal") && has("--groups tty play"));
}
