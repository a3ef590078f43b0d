#pragma once

#include "support/terminal.hpp"

namespace brough::test {

/// A real `brough host serve` on a loopback port. It runs in a mount namespace with a list of
/// users of its own, so the machine's accounts and its sshd are never touched.
class SshHost {
public:
    /// Returns why this machine cannot run a host, or "" if it can.
    static std::string obstacle();

    /// If `earlier_data` is given, the host starts on a copy of that folder.
    explicit SshHost(Words options = {}, const Path& earlier_data = {});
    SshHost(const SshHost&) = delete;
    ~SshHost();

    /// Returns the ssh command for a visitor, whose key is made at first use. A visitor with an empty name
    /// has no key.
    Words ssh(const std::string& visitor, const Words& rest, const std::string& account = "play") const;
    /// Connects a visitor on a terminal, and chooses their name if they are asked for one.
    std::unique_ptr<Terminal> visit(const std::string& visitor, const Words& command = {}) const;
    /// Runs the program as the operator would, on the host's data folder.
    Result operate(const Words& arguments) const;

    /// Runs any command with the host's list of users.
    Result run_beside(const Words& command) const;

    Path data() const { return root_.path() / "data"; }
    int port() const { return port_; }
    pid_t pid() const { return server_->pid(); }
    /// Runs the real `serve` for the first time, or again once it has ended.
    void start();
    void stop();
    Process& server() { return *server_; }
    /// Returns the path of a file beside the data folder. A folder named "ssh" there takes the place of
    /// /etc/ssh at the next start.
    Path file(const std::string& name) const { return root_ / name; }
    std::string log() const { return read(root_ / "log"); }

private:
    bool has_player(const std::string& name) const;
    void enter_namespace() const;

    TempFolder root_;
    int port_;
    Words options_;
    std::unique_ptr<Process> server_;
};

/// Returns a loopback port that nothing is listening on.
int free_port();

} // namespace brough::test
