#include "brough/host/programs.hpp"
#include "brough/host/sandbox.hpp"
#include "brough/host/seats.hpp"
#include "brough/term/terminfo_folders.hpp"
#include "host/hosting.hpp"

#include <fcntl.h>
#include <netinet/in.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/xattr.h>
#endif

using namespace brough;
using namespace brough::test;

namespace {

bool succeeds_in_child(const std::function<bool()>& work) {
    const auto work_or_throw = [&] {
        if (!work())
            throw Error("it failed");
    };
    return host::failure_in_child(work_or_throw).empty();
}

} // namespace

TEST_CASE("the sandbox is told of the folders in which this ncurses looks for a terminal", "[host]") {
    const TempFolder own;
    const auto finds_own_folder = [&] {
        ::setenv("TERMINFO_DIRS", own.path().c_str(), 1);
        return std::ranges::count(term::terminfo_folders(), own.path().string()) == 1;
    };
    CHECK(succeeds_in_child(finds_own_folder));
}

TEST_CASE("a confined process keeps to its folder and its memory, and has no programs and no sockets",
          "[host]") {
    if (skipped_for(host::gap_in_sandbox()))
        return;
    const TempFolder data;
    const TempFolder outside;
    const TempFolder terminfo;
    write(terminfo / "x/xterm", "x");
    write(outside / "secret", "x");
    std::filesystem::create_symlink(outside / "secret", data / "link");
    std::filesystem::copy_file("/bin/true", data / "program");
    write(outside / "names", "boss");
    std::filesystem::create_symlink(outside / "names", data / "reserved");
    const store::Descriptor open_outside = store::open_file(outside / "secret", O_RDONLY);
    const store::Descriptor master{::posix_openpt(O_RDWR | O_NOCTTY)};
    REQUIRE((::grantpt(master.get()) == 0 && ::unlockpt(master.get()) == 0));
    const std::string others_terminal = ::ptsname(master.get());
    constexpr int neither_read_nor_write = 3;
    const auto opens = [](const std::string& path, int flags) {
        return [=] {
            return static_cast<bool>(store::Descriptor{::open(path.c_str(), flags | O_CLOEXEC, 0600)});
        };
    };
    const auto opens_socket = [](int family, int type, int protocol) {
        return [=] { return ::socket(family, type, protocol) >= 0; };
    };
    const store::Descriptor unbound{::socket(AF_INET, SOCK_STREAM, 0)};
    sockaddr_in loopback{};
    loopback.sin_family = AF_INET;
    loopback.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    const auto confined = [&](const std::function<bool()>& work) {
        return succeeds_in_child([&] { return host::confine(data.path(), {terminfo.path()}), work(); });
    };
    CHECK(confined(opens(data / "new", O_RDWR | O_CREAT)));
    CHECK(confined(opens(data / "reserved", O_RDONLY)));
    CHECK(confined(opens(terminfo / "x/xterm", O_RDONLY)));
    const std::vector<std::function<bool()>> forbidden{
        opens(terminfo / "x/xterm", O_WRONLY),
        opens(outside / "secret", O_RDONLY),
        opens(outside / "secret", O_WRONLY),
        opens(data / "link", O_RDONLY),
        opens(outside / "new", O_WRONLY | O_CREAT),
        opens(outside / "secret", neither_read_nor_write),
        opens(others_terminal, O_RDWR | O_NOCTTY),
        opens(others_terminal, neither_read_nor_write | O_NOCTTY),
        opens(data / "reserved", O_RDONLY | O_TRUNC),
        [&] { return ::fchmod(open_outside.get(), 0600) == 0; },
        [&] { return ::fchown(open_outside.get(), ::getuid(), ::getgid()) == 0; },
#ifdef __linux__
        [&] { return ::fsetxattr(open_outside.get(), "user.a", "b", 1, 0) == 0 || errno == ENOTSUP; },
        [&] { return ::memfd_create("memory", 0) >= 0; },
#endif
        [&] {
            winsize size{};
            return ::ioctl(master.get(), TIOCSWINSZ, &size) == 0;
        },
        [] {
            return ::mmap(nullptr, 4096, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0) !=
                   MAP_FAILED;
        },
#ifndef PROGRAM_IS_SANITIZED // AddressSanitizer needs a second process, and has no limit on memory.
        [] { return succeeds_in_child([] { return true; }); },
        [] {
            return ::mmap(nullptr, 300 << 20, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) !=
                   MAP_FAILED;
        },
#endif
        [&] { return ::truncate((outside / "secret").c_str(), 0) == 0; },
        [&] { return host::run_program({data / "program"}).status == 0; },
        [&] { return ::chmod((outside / "secret").c_str(), 0600) == 0; },
        [&] { return ::chown((outside / "secret").c_str(), ::getuid(), ::getgid()) == 0; },
        [&] { return ::utimes((outside / "secret").c_str(), nullptr) == 0; },
        [&] { return ::symlink("anywhere", (data / "motd").c_str()) == 0; },
        [&] { return ::bind(unbound.get(), reinterpret_cast<sockaddr*>(&loopback), sizeof loopback) == 0; },
        [&] { return ::listen(unbound.get(), 1) == 0; },
        opens_socket(AF_INET, SOCK_STREAM, 0),
        opens_socket(AF_INET, SOCK_DGRAM, 0),
        opens_socket(AF_UNIX, SOCK_STREAM, 0)};
    constexpr int multipath_tcp = 262; // Not every kernel has it, so only its refusal is checked.
    CHECK_FALSE(confined(opens_socket(AF_INET, SOCK_STREAM, multipath_tcp)));
    for (int number = 0; const auto& work : forbidden) {
        INFO(number++);
        CHECK_FALSE(confined(work));
        CHECK(succeeds_in_child(work));
    }
}

TEST_CASE("a visitor's process gains no privileges, and has a limit on memory", "[ssh]") {
    if (!can_host())
        return;
    const SshHost host;
    const auto visit = host.visit("ada");
    const pid_t game = host::Seats{{host.data()}}.occupants().at(0).process;
    CHECK(process_figure(game, "status", "NoNewPrivs:") == 1);
#ifndef PROGRAM_IS_SANITIZED // The limit is not set under AddressSanitizer.
    CHECK(process_figure(game, "limits", "Max data size") == 256 << 20);
#endif
}
