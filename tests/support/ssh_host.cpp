#include "support/ssh_host.hpp"

#include "brough/core/error.hpp"
#include "brough/host/programs.hpp"
#include "brough/store/folder.hpp"

#include <csignal>

#include <fcntl.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __linux__
#include <algorithm>

#include <sched.h>
#include <sys/mount.h>
#endif

namespace brough::test {
namespace {

/// Gives this process its own /run, and covers files in /etc with those of the same names in a folder.
bool cover_etc([[maybe_unused]] const Path& folder, [[maybe_unused]] const Words& names) {
#ifdef __linux__
    const auto cover = [&](const std::string& name) {
        return ::mount((folder / name).c_str(), ("/etc/" + name).c_str(), nullptr, MS_BIND, nullptr) == 0;
    };
    return ::unshare(CLONE_NEWNS) == 0 && ::mount("none", "/", nullptr, MS_REC | MS_PRIVATE, nullptr) == 0 &&
           std::ranges::all_of(names, cover) && ::mount("none", "/run", "tmpfs", 0, "mode=755") == 0;
#else
    return false;
#endif
}

} // namespace

int free_port() {
    const store::Descriptor probe{::socket(AF_INET, SOCK_STREAM, 0)};
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    socklen_t size = sizeof address;
    auto* generic = reinterpret_cast<sockaddr*>(&address);
    if (::bind(probe.get(), generic, size) != 0 || ::getsockname(probe.get(), generic, &size) != 0)
        throw Error("no loopback port is free");
    return ntohs(address.sin_port);
}

std::string SshHost::obstacle() {
    if (!host::find_program("sshd") || !host::find_program("ssh"))
        return "OpenSSH's server and client are not both installed";
    if (::geteuid() != 0)
        return "only root can give sshd a private list of users";
    if (run({"true"}, "", {}, [] { cover_etc({}, {}) || (::_exit(1), true); }).status != 0)
        return "this machine does not allow a mount namespace";
    return "";
}

SshHost::SshHost(Words options, const Path& earlier_data) : port_(free_port()), options_(std::move(options)) {
    ::chmod(root_.path().c_str(), 0755);
    std::filesystem::copy_file(program(), root_ / "brough");
    ::chmod((root_ / "brough").c_str(), 0755);
    write(root_ / "passwd", "root:x:0:0::/root:/bin/sh\nsshd:x:54320:54320::/run/sshd:/bin/false\n"
                            "play:x:54321:54321::/:/bin/sh\n"
                            "basher:x:54322:54322::/:/bin/bash\nlocked:x:54323:54323::/:/bin/sh\n");
    write(root_ / "shadow", "root:*:1::::::\nplay:*:1::::::\nbasher:*:1::::::\nlocked:!:1::::::\n");
    if (!earlier_data.empty()) {
        std::filesystem::copy(earlier_data, data(), std::filesystem::copy_options::recursive);
        run({"chown", "-R", "54321:54321", data()});
    }
    start();
}

void SshHost::start() {
    Words command{root_ / "brough", "host",        "serve",      "--user", "play",
                  "--port",         concat(port_), "--data-dir", data()};
    command.insert(command.end(), options_.begin(), options_.end());
    write(root_ / "log", "");
    server_ = std::make_unique<Process>(command, Words{}, [&] {
        const int log = ::open((root_ / "log").c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
        ::dup2(log, STDOUT_FILENO);
        ::dup2(log, STDERR_FILENO);
        enter_namespace();
    });
    eventually([&] { return log().find("listening") != std::string::npos || server_->status(); });
    if (server_->status())
        throw Error("the host did not start: ", log());
}

SshHost::~SshHost() {
    if (!server_->status())
        server_->signal(SIGTERM);
    eventually([&] { return server_->status().has_value(); });
}

void SshHost::enter_namespace() const {
    Words covers{"passwd", "shadow"};
    if (store::is_present(root_ / "ssh"))
        covers.emplace_back("ssh");
    if (!cover_etc(root_.path(), covers))
        ::_exit(126);
}

Words SshHost::ssh(const std::string& visitor, const Words& rest, const std::string& account) const {
    const std::string key = root_ / ("key-" + visitor);
    if (!visitor.empty() && !store::is_present(key))
        run({"ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", key});
    Words command{
        "ssh", "-F", "none", "-p", concat(port_), "-o", "IdentityFile=" + (visitor.empty() ? "none" : key)};
    for (const char* option :
         {"IdentitiesOnly=yes", "BatchMode=yes", "StrictHostKeyChecking=no", "UserKnownHostsFile=/dev/null",
          "LogLevel=ERROR", "KexAlgorithms=curve25519-sha256"})
        command.insert(command.end(), {"-o", option});
    command.push_back(account + "@127.0.0.1");
    command.insert(command.end(), rest.begin(), rest.end());
    return command;
}

bool SshHost::has_player(const std::string& name) const {
    return store::Players{store::Folder{data()}.kept()}.named(name).has_value();
}

std::unique_ptr<Terminal> SshHost::visit(const std::string& visitor, const Words& command) const {
    Words rest{"-t", "--"};
    rest.insert(rest.end(), command.begin(), command.end());
    const bool known = has_player(visitor);
    auto terminal = std::make_unique<Terminal>(ssh(visitor, rest));
    if (!known) {
        terminal->expect("Name:");
        terminal->type(visitor + '\r');
    }
    return terminal;
}

void SshHost::stop() {
    server_->signal(SIGTERM);
    server_->wait();
}

Result SshHost::operate(const Words& arguments) const {
    Words command{root_ / "brough", "--data-dir", data()};
    command.insert(command.end(), arguments.begin(), arguments.end());
    return run_beside(command);
}

Result SshHost::run_beside(const Words& command) const {
    // The leak checker cannot attach to a process that has switched to the games' user but kept root as its
    // saved user id.
    return run(command, "", {"ASAN_OPTIONS=detect_leaks=0"}, [&] { enter_namespace(); });
}

} // namespace brough::test
