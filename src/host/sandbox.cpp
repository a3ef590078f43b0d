#include "brough/host/sandbox.hpp"

#include "brough/core/error.hpp"
#include "brough/host/call_filter.hpp"

#ifdef __linux__
#include <cerrno>
#include <cstdlib>

#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace brough::host {
namespace {

// Debian 12's headers know only Landlock's second version, so this later right is spelled out.
constexpr std::uint64_t truncating = 1U << 14U;
constexpr long first_with_truncating = 3;

constexpr std::uint64_t reading = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
constexpr std::uint64_t keeping = reading | LANDLOCK_ACCESS_FS_WRITE_FILE | LANDLOCK_ACCESS_FS_REMOVE_FILE |
                                  LANDLOCK_ACCESS_FS_MAKE_DIR | LANDLOCK_ACCESS_FS_MAKE_REG |
                                  LANDLOCK_ACCESS_FS_MAKE_FIFO | truncating;

constexpr rlim_t most_memory = rlim_t{256} << 20U;

long landlock_version() {
    return ::syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
}

void or_fail(bool done) {
    if (!done)
        store::fail("confine", "the game");
}

void limit(int resource, rlim_t most) {
    rlimit now{};
    or_fail(::getrlimit(resource, &now) == 0);
    now.rlim_cur = now.rlim_max = std::min(now.rlim_cur, most);
    or_fail(::setrlimit(resource, &now) == 0);
}

void keep_to_folder(const store::Path& data_folder, const std::vector<std::string>& terminfo) {
    const long version = landlock_version();
    if (version < 1)
        return;
    const std::uint64_t handled =
        (LANDLOCK_ACCESS_FS_MAKE_SYM * 2 - 1) | (version >= first_with_truncating ? truncating : 0);
    const store::Descriptor rules{
        static_cast<int>(::syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0))};
    or_fail(static_cast<bool>(rules));
    const auto allow = [&](const store::Path& path, std::uint64_t rights) {
        const store::Descriptor target{::open(path.c_str(), O_PATH | O_CLOEXEC)};
        const landlock_path_beneath_attr rule{.allowed_access = rights & handled, .parent_fd = target.get()};
        or_fail(!target ||
                ::syscall(SYS_landlock_add_rule, rules.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0) == 0);
    };
    allow(data_folder, keeping);
    for (const std::string& folder : terminfo)
        if (std::error_code error; std::filesystem::is_directory(folder, error))
            allow(folder, reading);
    // The operator may have made these symbolic links to files elsewhere. A game cannot make a link.
    for (const char* name : {"motd", "reserved"})
        if (std::error_code error; std::filesystem::is_regular_file(data_folder / name, error))
            allow(data_folder / name, LANDLOCK_ACCESS_FS_READ_FILE);
#ifdef __SANITIZE_ADDRESS__ // AddressSanitizer reads /proc to look for leaks.
    allow("/proc", reading);
#endif
    or_fail(::syscall(SYS_landlock_restrict_self, rules.get(), 0) == 0);
}

} // namespace

std::string gap_in_sandbox() {
    if (!can_filter_calls())
        return "brough cannot filter system calls on this machine, so games are not kept from sockets.";
    return landlock_version() < 1
               ? "This kernel has no Landlock, so games are not confined to the data folder."
               : "";
}

void confine(const store::Path& data_folder, const std::vector<std::string>& terminfo) {
    or_fail(::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0);
    limit(RLIMIT_CORE, 0);
    limit(RLIMIT_STACK, 8 << 20);
    limit(RLIMIT_NOFILE, 128); // Each pipe holds memory that no other limit counts.
    ::setenv("SQLITE_TMPDIR", data_folder.c_str(), 1);
#ifndef __SANITIZE_ADDRESS__ // AddressSanitizer reserves terabytes.
    limit(RLIMIT_DATA, most_memory);
    limit(RLIMIT_AS, 4 * most_memory);
#endif
    keep_to_folder(data_folder, terminfo);
    or_fail(!can_filter_calls() || filter_calls());
}

} // namespace brough::host

#else

std::string brough::host::gap_in_sandbox() {
    return "Only Linux can confine games.";
}

void brough::host::confine(const store::Path& /*data_folder*/, const std::vector<std::string>& /*terminfo*/) {
}

#endif
