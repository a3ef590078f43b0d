#include "brough/host/sandbox.hpp"

#include "brough/core/error.hpp"

#ifdef __linux__
#include <array>
#include <cerrno>
#include <cstddef>
#include <cstdlib>
#include <vector>

#include <fcntl.h>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/landlock.h>
#include <linux/seccomp.h>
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

#if defined(__x86_64__) && !defined(__ILP32__)
constexpr std::uint32_t architecture = AUDIT_ARCH_X86_64;
constexpr std::array older_calls{SYS_chmod, SYS_chown, SYS_lchown, SYS_utime, SYS_utimes, SYS_futimesat};
#elif defined(__aarch64__)
constexpr std::uint32_t architecture = AUDIT_ARCH_AARCH64;
constexpr std::array<int, 0> older_calls{};
#else
constexpr std::uint32_t architecture = 0; // The filter has not been written for this processor.
constexpr std::array<int, 0> older_calls{};
#endif

/// Refuses the system calls that a game never needs and Landlock does not stop: those for sockets and
/// programs, and those that change a file through its path without opening it.
void filter_system_calls() {
    constexpr std::array calls{SYS_socket,   SYS_socketpair,     SYS_bind,        SYS_listen,
                               SYS_connect,  SYS_io_uring_setup, SYS_execve,      SYS_execveat,
                               SYS_fchmodat, SYS_fchownat,       SYS_truncate,    SYS_utimensat,
                               SYS_setxattr, SYS_lsetxattr,      SYS_removexattr, SYS_lremovexattr};
    // Later calls include new forms of these. A C library falls back on older ones when it gets ENOSYS.
    constexpr std::uint32_t newest_known_call = 451;
    std::vector<sock_filter> program;
    const auto load = [&](std::uint32_t offset) {
        program.push_back({BPF_LD | BPF_W | BPF_ABS, 0, 0, offset});
    };
    const auto refuse_if = [&](int comparison, bool outcome, auto value, std::uint32_t error) {
        program.push_back({static_cast<std::uint16_t>(BPF_JMP | comparison), !outcome, outcome,
                           static_cast<std::uint32_t>(value)});
        program.push_back({BPF_RET, 0, 0, SECCOMP_RET_ERRNO | error});
    };
    load(offsetof(seccomp_data, arch));
    refuse_if(BPF_JEQ, false, architecture, ENOSYS);
    load(offsetof(seccomp_data, nr));
    refuse_if(BPF_JGT, true, newest_known_call, ENOSYS);
    for (const auto call : calls)
        refuse_if(BPF_JEQ, true, call, EPERM);
    for (const auto call : older_calls)
        refuse_if(BPF_JEQ, true, call, EPERM);
    program.push_back({BPF_RET, 0, 0, SECCOMP_RET_ALLOW});
    const sock_fprog filter{static_cast<unsigned short>(program.size()), program.data()};
    insist(::prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) == 0);
}

bool has_filter() {
    return architecture != 0 && ::prctl(PR_GET_SECCOMP) >= 0;
}

} // namespace

std::string gap_in_sandbox() {
    if (!has_filter())
        return "brough cannot filter system calls on this machine, so games are not kept from sockets.";
    return landlock_version() < 1
               ? "This kernel has no Landlock, so games are not confined to the data folder."
               : "";
}

void confine(const store::Path& data_folder) {
    insist(::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0);
    limit(RLIMIT_CORE, 0);
    ::setenv("SQLITE_TMPDIR", data_folder.c_str(), 1);
#ifndef __SANITIZE_ADDRESS__ // AddressSanitizer reserves terabytes.
    limit(RLIMIT_DATA, most_memory);
#endif
    if (has_filter())
        filter_system_calls();
    const long version = landlock_version();
    if (version < 1)
        return;
    const std::uint64_t handled =
        (LANDLOCK_ACCESS_FS_MAKE_SYM * 2 - 1) | (version >= first_with_truncating ? truncating : 0);
    const store::Descriptor rules{
        static_cast<int>(::syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0))};
    insist(static_cast<bool>(rules));
    const auto allow = [&](const store::Path& path, std::uint64_t rights) {
        const store::Descriptor target{::open(path.c_str(), O_PATH | O_CLOEXEC)};
        const landlock_path_beneath_attr rule{.allowed_access = rights & handled, .parent_fd = target.get()};
        insist(!target ||
               ::syscall(SYS_landlock_add_rule, rules.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0) == 0);
    };
    allow(data_folder, keeping);
    for (const char* terminfo :
         {"/etc/terminfo", "/lib/terminfo", "/usr/lib/terminfo", "/usr/share/terminfo"})
        allow(terminfo, reading);
    // The operator may have made these symbolic links to files elsewhere. A game cannot make a link.
    for (const char* name : {"motd", "reserved"})
        if (std::error_code error; std::filesystem::is_regular_file(data_folder / name, error))
            allow(data_folder / name, LANDLOCK_ACCESS_FS_READ_FILE);
#ifdef __SANITIZE_ADDRESS__ // AddressSanitizer reads /proc to look for leaks.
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
