// One visitor cannot take a host down, and a full disk costs nobody anything.

#include "brough/host/admission.hpp"
#include "brough/host/seats.hpp"
#include "brough/ui/shell/dialogs.hpp"
#include "host/hosting.hpp"
#include "support/fake_console.hpp"

#include <csignal>

#include <fcntl.h>

#ifdef __linux__
#include <sched.h>
#include <sys/mount.h>
#include <unistd.h>
#endif

using namespace brough;
using namespace brough::test;
using namespace std::chrono_literals;

TEST_CASE("runs and names are made no faster than the limits, for a player and for an address", "[host]") {
    const TempFolder data;
    const host::Limits limits;
    journal::Moment now = journal::midnight_of("2026-01-02");
    store::Folder folder{data.path(), {}, [&] { return now; }};
    const store::Kept kept = folder.kept_for_writing();
    const auto from = [&](const std::string& address) {
        return host::Admission{folder, limits, host::address_in(address)};
    };
    const host::Admission here = from("192.0.2.1 5 192.0.2.9 22");
    const auto nothing = [] {};
    const auto repeat = [&](int times, const std::function<void(int)>& deed) {
        kept->writing([&] {
            for (int count = 0; count < times; ++count)
                deed(count);
        });
    };
    repeat(limits.runs_an_hour, [&](int /*count*/) { here.admit_run({"ada"}, nothing); });
    CHECK_THROWS_WITH(here.admit_run({"ada"}, nothing), has("120 new runs an hour; come back in 30 seconds"));
    now += 30s;
    CHECK_NOTHROW(here.admit_run({"ada"}, nothing));
    CHECK_THROWS(from("192.0.2.2").admit_run({"ada"}, nothing));
    CHECK_THROWS_WITH(repeat(limits.runs_an_hour_from_an_address(),
                             [&](int count) { here.admit_run({concat("p", count % 60)}, nothing); }),
                      has("your address has reached"));

    CHECK_THROWS(here.admit_name([] { throw Refusal("a typo costs nothing"); }));
    repeat(limits.people_at_an_address, [&](int /*count*/) { here.admit_name(nothing); });
    CHECK_THROWS_WITH(here.admit_name(nothing), has("60 new names an hour; come back in 60 seconds"));
    CHECK_NOTHROW(from("192.0.2.2").admit_name(nothing));
    CHECK(host::address_in("2001:db8:0:1::5 1") == host::address_in("2001:db8:0:1:ffff::9 2"));
    CHECK(host::address_in("2001:db8:0:1::5") != host::address_in("2001:db8:0:2::5"));
}

TEST_CASE("a visitor who starts runs or makes names in a loop is told when to come back", "[ssh]") {
    if (!can_host())
        return;
    const SshHost host{{"--max-runs-an-hour", "5", "--max-per-address", "6"}};
    sign_up(host, "ada");
    CHECK_THAT(run(host.ssh("ada", {}), 'n' + replaced(std::string(20, '.'), ".", "ggn")).out,
               has("limit of 5 new runs an hour; come back in"));
    CHECK(journals_in(host.data()).size() == 5);
    for (int count = 2; count <= 6; ++count)
        sign_up(host, concat("p", count));
    CHECK_THAT(run(host.ssh("eve", {}), "eve\n").out,
               has("6 new names an hour; come back in") && !has("playing as"));

    // A board has one row for each player, for visitors and for the operator.
    for (const std::string& boards : {run(host.ssh("p2", {"scores"})).out, host.operate({"scores"}).out})
        CHECK_THAT(boards, has("  1     0  ada") && !has("  2     0  ada"));
}

TEST_CASE("connections with no name get a share of the seats, and can be kicked", "[ssh]") {
    if (!can_host())
        return;
    const SshHost host{{"--max-players", "5"}};
    sign_up(host, "ada");
    Terminal idler{host.ssh("idler", {"-t"})};
    idler.expect("Name:");
    CHECK_THAT(run(host.ssh("eve", {})).err, has("full of newcomers") && has("try again in a minute"));
    CHECK_THAT(run(host.ssh("ada", {})).out, has("playing as ada"));
    CHECK_THAT(host.operate({"host", "kick", "-"}).out, has("Closed 1 connection"));
    idler.expect("The operator has closed your connection");

    const auto named = host.visit("bob");
    named->expect("playing as bob");
    CHECK_THAT(run(host.ssh("eve", {})).out, has("Choose a name"));
}

TEST_CASE("the question of a name ends in time, however many keys are pressed", "[host]") {
    Player player;
    const auto ask = [](const ui::Context& context) {
        return prompt_screen(context, {.question = "Who?",
                                       .what = "name",
                                       .take = {},
                                       .may_close = false,
                                       .time_limit = host::time_to_give_a_name});
    };
    player.play(ask, replaced(std::string(45, '.'), ".", "a~"));
    CHECK(player.farewell.empty());
    player.play(ask, replaced(std::string(55, '.'), ".", "a~"));
    CHECK_THAT(player.farewell, has("No name was given in time"));
}

TEST_CASE("neither guests nor one address can hold every seat", "[host]") {
    const TempFolder data;
    const host::Seats seats{{data.path()}};
    const host::Limits limits{.players = 6, .people_at_an_address = 2};
    std::vector<host::Seats::Seat> held;
    held.reserve(4);
    for (const char* key : {"", "", "", "one"})
        held.push_back(seats.take(key, "here", limits));
    CHECK_THROWS_WITH(seats.take("", "there", limits), has("3 guests"));
    CHECK_THROWS_WITH(seats.take("two", "here", limits), has("your address"));
    CHECK_NOTHROW(seats.take("two", "there", limits));
}

#ifdef __linux__
namespace {

/// Puts a small file system on a folder, in a mount namespace that only this process and its children see.
class SmallDisk {
public:
    explicit SmallDisk(Path folder) : folder_(std::move(folder)) {
        REQUIRE(::unshare(CLONE_NEWNS) == 0);
        REQUIRE(::mount("none", "/", nullptr, MS_REC | MS_PRIVATE, nullptr) == 0);
        REQUIRE(::mount("none", folder_.c_str(), "tmpfs", 0, "size=8m,nr_inodes=600") == 0);
    }
    SmallDisk(const SmallDisk&) = delete;
    ~SmallDisk() { ::umount2(folder_.c_str(), MNT_DETACH); }

    /// Takes every block that is free, and every inode too if asked.
    void fill(bool inodes = false) const {
        const store::Descriptor file =
            store::open_file(folder_ / "ssh/filler", O_WRONLY | O_CREAT | O_APPEND);
        for (const std::string page(4096, 'x'); ::write(file.get(), page.data(), page.size()) > 0;) {
        }
        for (int number = 0;
             inodes && store::Descriptor{::creat((folder_ / concat("ssh/filler", number)).c_str(), 0600)};)
            ++number;
    }

    void empty() const { store::discard(folder_ / "ssh/filler"); }

private:
    Path folder_;
};

} // namespace

TEST_CASE("on a full disk, runs in play finish, and the operator's commands and a restart work", "[ssh]") {
    if (!can_host())
        return;
    SshHost host;
    host.stop();
    const SmallDisk disk{host.data()};
    host.start();
    for (const char* name : {"ada", "bob", "eve"})
        sign_up(host, name);
    run(host.ssh("bob", on_known_seed), "agg");
    const std::string struck = only_run_id(host);
    run(host.ssh("ada", {}), "n");

    const bool inodes = GENERATE(false, true);
    const auto when_full = [&](const Words& command) {
        disk.fill(inodes);
        const Result result = host.operate(command);
        INFO(join(command, " ") << ": " << result.err);
        CHECK(result.status == 0);
    };
    disk.fill(inodes);
    CHECK_THAT(run(host.ssh("ada", {}), "gg").out,
               has("You gave up.") && !has("Not ranked") && !has("Not sav") && !has("Saved, but"));
    CHECK_THAT(run(host.ssh("ada", {"chase"})).err, has("disk is nearly full") && has("come back"));
    CHECK_THAT(run(host.ssh("new", {}), "new\n").out, has("disk is nearly full") && !has("playing as"));
    when_full({"host", "ban", "eve"});
    when_full({"host", "strike", struck});
    // The disk is filled again before each command, so one reserve would not last for all of them.
    if (inodes) {
        when_full({"host", "say", "Full"});
        when_full({"host", "rename", "bob", "Bob"});
    } else {
        when_full({"host", "unstrike", struck});
        when_full({"host", "backup", host.file("backup.tar.gz")});
    }
    when_full({"host", "remove", "bob"});
    host.stop();
    disk.fill(inodes);
    host.start();
    CHECK_THAT(run(host.ssh("eve", {})).err, has("banned"));
    CHECK_THAT(run(host.ssh("ada", {"scores"})).out, has("gave up") && !has("bob"));
}

TEST_CASE("once even the reserve is gone, a player sees no move that is not saved", "[ssh]") {
    if (!can_host())
        return;
    SshHost host;
    host.stop();
    const SmallDisk disk{host.data()};
    host.start();
    sign_up(host, "ada");
    run(host.ssh("ada", on_known_seed), "a");
    // Blank lines bring the journal to the end of a page, so that its next line needs a block.
    const std::string journal = journals_in(host.data()).at(0);
    store::append_lines(journal, std::string(4096 - read(journal).size(), '\n'));
    std::filesystem::remove_all(host.data() / "reserve");
    disk.fill();

    for (const char* keys : {"a", "gg"}) {
        const Result result = run(host.ssh("ada", {}), keys);
        CHECK_THAT(result.out, has("Turn 1,") && !has("Turn 2,") && !has("You gave up"));
        CHECK_THAT(result.err, has("cannot save your run just now"));
    }
    disk.empty();
    CHECK_THAT(run(host.ssh("ada", {}), "aggr").out,
               has("Turn 2,") && has("You gave up") && !has("nearly full"));
    CHECK_FALSE(store::list_folder(host.data() / "reserve").empty());
}
#endif
