#include "brough/host/programs.hpp"
#include "brough/host/sandbox.hpp"
#include "brough/host/seats.hpp"
#include "host/hosting.hpp"

#include <fcntl.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <unistd.h>

using namespace brough;
using namespace brough::test;

TEST_CASE("a confined process keeps to its folder, and has no programs and no sockets", "[host]") {
    if (skipped_for(host::gap_in_sandbox()))
        return;
    const TempFolder data;
    const TempFolder outside;
    write(outside / "secret", "x");
    std::filesystem::create_symlink(outside / "secret", data / "link");
    std::filesystem::copy_file("/bin/true", data / "program");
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
        return host::succeeds_in_child([&] { return host::confine(data.path()), work(); });
    };
    CHECK(confined(opens(data / "new", O_RDWR | O_CREAT)));
    const std::vector<std::function<bool()>> forbidden{
        opens(outside / "secret", O_RDONLY),
        opens(outside / "secret", O_WRONLY),
        opens(data / "link", O_RDONLY),
        opens(outside / "new", O_WRONLY | O_CREAT),
        [&] { return ::truncate((outside / "secret").c_str(), 0) == 0; },
        [&] { return host::run_program({data / "program"}).succeeded; },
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
        CHECK(host::succeeds_in_child(work));
    }
}

TEST_CASE("a visitor's process gains no privileges, and has a limit on memory", "[ssh]") {
    if (!can_host())
        return;
    const SshHost host;
    const auto visit = host.visit("ada");
    const pid_t game = host::Seats{host.data()}.occupants().at(0).process;
    CHECK(process_figure(game, "status", "NoNewPrivs:") == 1);
#ifndef PROGRAM_IS_SANITIZED // The limit is not set under AddressSanitizer.
    CHECK(process_figure(game, "limits", "Max data size") == 256 << 20);
#endif
}
