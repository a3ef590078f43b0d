#pragma once

#include "support/files.hpp"

#include <chrono>
#include <functional>
#include <optional>

#include <sys/types.h>

namespace brough::test {

using Words = std::vector<std::string>;

/// How long a test waits for something that should happen, before it fails. Under the sanitizers the bot
/// is many times slower.
inline constexpr std::chrono::seconds patience{120};

/// Only benchmarks may use this, because tests are never timed.
inline double milliseconds_since(std::chrono::steady_clock::time_point start) {
    return std::chrono::duration<double, std::milli>{std::chrono::steady_clock::now() - start}.count();
}

/// Returns the path of the program under test, from $BROUGH.
std::string program();

/// Returns a command that runs the program as "ada" on a data folder.
Words brough(const Path& data, const Words& arguments);

/// A child process, which is killed if it outlives its test.
class Process {
public:
    /// `prepare` runs in the child. The environment is a bare one, plus `NAME=value` settings.
    Process(const Words& command, const Words& environment, const std::function<void()>& prepare);
    Process(const Process&) = delete;
    ~Process();

    pid_t pid() const { return pid_; }
    void signal(int number) const;
    /// If the process has ended, returns its exit status, or 128 plus the signal.
    std::optional<int> status();
    /// Waits for the process to end, and throws if that takes too long.
    int wait();

private:
    pid_t pid_;
    std::optional<int> status_;
};

struct Result {
    int status;
    std::string out;
    std::string err;
};

/// Runs a command to its end, with no terminal.
Result run(const Words& command, const std::string& input = "", const Words& environment = {},
           const std::function<void()>& prepare = {});

/// Polls a condition until it holds. Returns false if that takes too long.
bool eventually(const std::function<bool()>& condition);

/// Reads a number from a file under /proc/PID, on the line that begins with `label`.
long long process_figure(pid_t pid, const std::string& file, const std::string& label);

} // namespace brough::test
