#include "brough/host/sandbox.hpp"

#include "brough/core/error.hpp"

#ifdef __linux__
#include <cstdlib>

#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace brough::host {
namespace {

// Debian 12's headers know only Landlock's second version, so the later rights are spelled out.
struct Ruleset {
    std::uint64_t files;
    std::uint64_t network;
    std::uint64_t scopes;
};
constexpr std::uint64_t truncating = 1U << 14U;
constexpr std::uint64_t tcp = 3;
constexpr std::uint64_t abstract_sockets = 1;
constexpr long first_with_truncating = 3;
constexpr long first_with_tcp = 4;
constexpr long first_with_scopes = 6;

constexpr std::uint64_t reading = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
constexpr std::uint64_t keeping = reading | LANDLOCK_ACCESS_FS_WRITE_FILE | LANDLOCK_ACCESS_FS_REMOVE_FILE |
                                  LANDLOCK_ACCESS_FS_MAKE_DIR | LANDLOCK_ACCESS_FS_MAKE_REG |
                                  LANDLOCK_ACCESS_FS_MAKE_FIFO | truncating;

constexpr rlim_t most_memory = rlim_t{256} << 20U;

long landlock_version() {
    return ::syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
}

void insist(bool done) {
    if (!done)
        store::fail("confine", "the game");
}

void limit(int resource, rlim_t most) {
    rlimit now{};
    insist(::getrlimit(resource, &now) == 0);
    now.rlim_cur = now.rlim_max = std::min(now.rlim_cur, most);
    insist(::setrlimit(resource, &now) == 0);
}

} // namespace

std::string gap_in_sandbox() {
    const long version = landlock_version();
    if (version < 1)
        return "This kernel has no Landlock, so games are not confined to the data folder.";
    return version < first_with_tcp
               ? "This kernel's Landlock is older than Linux 6.7's, so games are not kept from TCP."
               : "";
}

void confine(const store::Path& data_folder) {
    insist(::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0);
    limit(RLIMIT_CORE, 0);
    ::setenv("SQLITE_TMPDIR", data_folder.c_str(), 1);
#ifndef __SANITIZE_ADDRESS__ // which reserves terabytes
    limit(RLIMIT_DATA, most_memory);
#endif
    const long version = landlock_version();
    if (version < 1)
        return;
    const Ruleset handled{.files = (LANDLOCK_ACCESS_FS_MAKE_SYM * 2 - 1) |
                                   (version >= first_with_truncating ? truncating : 0),
                          .network = version >= first_with_tcp ? tcp : 0,
                          .scopes = version >= first_with_scopes ? abstract_sockets : 0};
    const store::Descriptor rules{
        static_cast<int>(::syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0))};
    insist(static_cast<bool>(rules));
    const auto allow = [&](const store::Path& path, std::uint64_t rights) {
        const store::Descriptor folder{::open(path.c_str(), O_PATH | O_DIRECTORY | O_CLOEXEC)};
        const landlock_path_beneath_attr rule{.allowed_access = rights & handled.files,
                                              .parent_fd = folder.get()};
        insist(!folder ||
               ::syscall(SYS_landlock_add_rule, rules.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0) == 0);
    };
    allow(data_folder, keeping);
    for (const char* terminfo :
         {"/etc/terminfo", "/lib/terminfo", "/usr/lib/terminfo", "/usr/share/terminfo"})
        allow(terminfo, reading);
#ifdef __SANITIZE_ADDRESS__ // which looks for leaks through it
    allow("/proc", reading);
#endif
    insist(::syscall(SYS_landlock_restrict_self, rules.get(), 0) == 0);
}

} // namespace brough::host

#else

std::string brough::host::gap_in_sandbox() {
    return "Only Linux can confine games.";
}

void brough::host::confine(const store::Path& /*data_folder*/) {}

#endif
