// A write that fails, even as late as the sync, is reported and loses nothing.

#include "cli/calls.hpp"
#include "support/fake_console.hpp"
#include "support/plays.hpp"

#ifdef __linux__
#include <seccomp.h>
#endif

using namespace brough;
using namespace brough::test;

#ifdef __linux__
TEST_CASE("a failed sync is reported, and the good copy stays", "[store]") {
    const auto fail_syncs = [] {
        scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
        seccomp_rule_add(filter, SCMP_ACT_ERRNO(EIO), SCMP_SYS(fsync), 0);
        seccomp_load(filter);
    };
    const TempFolder data;
    const auto failing = [&](const Words& arguments, const std::string& keys) {
        return run(test::brough(data.path(), arguments), keys, {}, fail_syncs);
    };
    write(options_file(data.path()), "mouse = false\n");
    CHECK_THAT(failing({}, "o2").err, has("options.toml: input/output error"));
    CHECK(read(options_file(data.path())) == "mouse = false\n");

    write(data / "run.cast", "good");
    check_refused(failing({"replay", "tests/golden/dungeon-dead.brough", "--export", data / "run.cast"}, ""),
                  1, "input/output error");
    CHECK(read(data / "run.cast") == "good");

    CHECK_THAT(failing({"puzzle", "1"}, "ttt").out, has("NOT saved"));
    CHECK_THAT(failing({"--seed", known_seed_text}, "a").out, has("NOT saved"));
}
#endif

TEST_CASE("a run that cannot be saved is on the menu as it stands, and is mourned once", "[store]") {
    Player player;
    player.dungeon(known_seed, "a");
    // A folder of locks that is a file makes every later write fail, even for root.
    std::filesystem::remove_all(player.data / "live");
    write(player.data / "live", "");
    CHECK_THAT(player.menu("cdm"), has("turn 2"));
    CHECK_THAT(player.menu("cdmca"), has("turn 3 "));
    CHECK_THAT(player.farewell, has("NOT saved"));
    CHECK(player.farewell.find("NOT saved") == player.farewell.rfind("NOT saved"));
}
