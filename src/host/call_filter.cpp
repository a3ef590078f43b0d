#include "brough/host/call_filter.hpp"

#if defined(__linux__) && ((defined(__x86_64__) && !defined(__ILP32__)) || defined(__aarch64__))
#include "brough/core/text.hpp"

#include <cerrno>
#include <memory>

#include <fcntl.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>

namespace brough::host {
namespace {

/// These calls are allowed with any arguments. Landlock keeps those that name a file to the data folder.
constexpr std::string_view harmless_calls =
    // Files and pipes
    "read readv pread64 write writev pwrite64 lseek close dup dup2 dup3 pipe pipe2 fsync fdatasync ftruncate "
    "flock getdents64 stat lstat fstat newfstatat statx statfs access faccessat faccessat2 readlink "
    "readlinkat getcwd mkdir mkdirat mknod mknodat link linkat rename renameat renameat2 unlink unlinkat "
    // Memory and threads
    "brk munmap mremap mprotect madvise futex set_robust_list rseq sched_getaffinity sched_yield setpriority "
    "sysinfo exit exit_group "
    // Signals, waiting and time
    "rt_sigaction rt_sigprocmask rt_sigreturn restart_syscall kill tgkill tkill alarm setitimer select "
    "pselect6 poll ppoll nanosleep clock_nanosleep clock_gettime gettimeofday time getrandom "
    // Identity
    "getpid gettid getuid geteuid getgid getegid"
#ifdef __SANITIZE_ADDRESS__ // AddressSanitizer stops the process with a tracer, to look for leaks.
    " clone prctl ptrace wait4 getppid sigaltstack prlimit64"
#endif
    ;

/// The requests that set a terminal's modes through `struct termios2`, as newer C libraries do.
constexpr std::array<std::uint64_t, 4> termios2_requests{0x802c'542a, 0x402c'542b, 0x402c'542c, 0x402c'542d};

} // namespace

bool can_filter_calls() {
    return ::prctl(PR_GET_SECCOMP) >= 0;
}

bool filter_calls() {
    // A C library falls back on an older call when a newer one gives ENOSYS.
    const std::unique_ptr<void, void (*)(scmp_filter_ctx)> filter{::seccomp_init(SCMP_ACT_ERRNO(ENOSYS)),
                                                                  ::seccomp_release};
    int failure = filter ? 0 : -ENOMEM;
    const auto allow = [&](std::string_view name, std::initializer_list<scmp_arg_cmp> conditions = {}) {
        // A call that this processor lacks has a negative number.
        if (const int call = ::seccomp_syscall_resolve_name(std::string{name}.c_str());
            call >= 0 && failure == 0)
            failure = ::seccomp_rule_add_array(filter.get(), SCMP_ACT_ALLOW, call,
                                               static_cast<unsigned>(conditions.size()), conditions.begin());
    };
    const auto masked = [](unsigned argument, auto mask, auto value) {
        return scmp_arg_cmp{argument, SCMP_CMP_MASKED_EQ, static_cast<std::uint32_t>(mask),
                            static_cast<std::uint32_t>(value)};
    };

    for (const std::string_view name : split(harmless_calls, ' '))
        allow(name);
    // Landlock lets the fourth access mode through, and before Linux 6.2 it does not stop O_TRUNC.
    for (const int access : {O_RDONLY, O_WRONLY, O_RDWR}) {
        allow("open", {masked(1, 3 | O_TRUNC, access)});
        allow("openat", {masked(2, 3 | O_TRUNC, access)});
    }
    for (const int command : {F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_GETLK, F_SETLK})
        allow("fcntl", {masked(1, UINT32_MAX, command)});
    for (const int request : {TCGETS, TCSETS, TCSETSW, TCSETSF, TCFLSH, TIOCGWINSZ, TIOCOUTQ})
        allow("ioctl", {masked(1, UINT32_MAX, request)});
    for (const std::uint64_t request : termios2_requests)
        allow("ioctl", {masked(1, UINT32_MAX, request)});
    // The limit on memory counts neither a shared mapping, nor a stack, nor another process.
    allow("mmap", {masked(3, MAP_SHARED | MAP_GROWSDOWN, 0)});
#ifndef __SANITIZE_ADDRESS__
    allow("clone", {masked(0, CLONE_THREAD, CLONE_THREAD)});
#endif

    errno = -(failure == 0 ? ::seccomp_load(filter.get()) : failure);
    return errno == 0;
}

} // namespace brough::host
#else
bool brough::host::can_filter_calls() {
    return false;
}

bool brough::host::filter_calls() {
    return false;
}
#endif
