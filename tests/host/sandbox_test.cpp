#include "brough/host/programs.hpp"
#include "brough/host/sandbox.hpp"
#include "brough/host/seats.hpp"
#include "host/hosting.hpp"

#include <fcntl.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

using namespace brough;
using namespace brough::test;

TEST_CASE("a confined process keeps to its folder, and has no programs and no TCP", "[host]") {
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
        [] {
            sockaddr_in any_port{};
            any_port.sin_family = AF_INET;
            any_port.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
            return ::bind(::socket(AF_INET, SOCK_STREAM, 0), reinterpret_cast<sockaddr*>(&any_port),
                          sizeof any_port) == 0;
        }};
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
    const pid_t game = host::Seats{host.data()}.sitters().at(0).process;
    CHECK(process_figure(game, "status", "NoNewPrivs:") == 1);
#ifndef __SANITIZE_ADDRESS__
    CHECK(process_figure(game, "limits", "Max data size") == 256 << 20);
#endif
}
