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

/// For benchmarks.
inline double milliseconds_since(std::chrono::steady_clock::time_point start) {
    return std::chrono::duration<double, std::milli>{std::chrono::steady_clock::now() - start}.count();
}

/// The program under test, from $BROUGH.
std::string program();

/// The program with a data folder, a name, the rules that the tests' seeds were chosen under, and more
/// arguments.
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
    /// The exit status, or 128 plus the signal, if it has ended.
    std::optional<int> status();
    /// Waits for the end. Throws if it does not come.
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

/// Polls a condition until it holds. False if it never does.
bool eventually(const std::function<bool()>& condition);

/// A number from a file under /proc/PID, on the line that begins with `label`.
long long process_figure(pid_t pid, const std::string& file, const std::string& label);

} // namespace brough::test
