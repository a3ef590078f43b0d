#include "support/process.hpp"

#include "brough/core/error.hpp"

#include <csignal>
#include <cstdlib>
#include <thread>

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace brough::test {
namespace {

std::vector<char*> pointers(const Words& words) {
    std::vector<char*> list;
    for (const std::string& word : words)
        list.push_back(const_cast<char*>(word.c_str()));
    list.push_back(nullptr);
    return list;
}

} // namespace

std::string program() {
    const char* set = std::getenv("BROUGH");
    return std::filesystem::absolute(set == nullptr ? "build/brough" : set);
}

Words brough(const Path& data, const Words& arguments) {
    Words command{program(), "--data-dir", data, "--name", "ada"};
    command.insert(command.end(), arguments.begin(), arguments.end());
    return command;
}

Process::Process(const Words& command, const Words& environment, const std::function<void()>& prepare)
    : pid_(::fork()) {
    if (pid_ < 0)
        throw Error("cannot fork");
    if (pid_ > 0)
        return;
    for (int number = 1; number < NSIG; ++number)
        std::signal(number, SIG_DFL);
    prepare();
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "NO_COLOR", "SSH_AUTH_SOCK", "SSH_TTY",
                             "MAKEFLAGS", "MAKELEVEL"})
        ::unsetenv(name);
    ::setenv("HOME", "/nonexistent", 1);
    ::setenv("TERM", "xterm-256color", 1);
    for (const std::string& setting : environment)
        ::putenv(const_cast<char*>(setting.c_str()));
    ::execvp(command[0].c_str(), pointers(command).data());
    ::_exit(127);
}

Process::~Process() {
    if (!status()) {
        signal(SIGKILL);
        ::waitpid(pid_, nullptr, 0);
    }
}

void Process::signal(int number) const {
    if (!status_)
        ::kill(pid_, number);
}

std::optional<int> Process::status() {
    if (int raw = 0; !status_ && ::waitpid(pid_, &raw, WNOHANG) == pid_)
        status_ = WIFEXITED(raw) ? WEXITSTATUS(raw) : 128 + WTERMSIG(raw);
    return status_;
}

int Process::wait() {
    if (!eventually([&] { return status().has_value(); }))
        throw Error("the process did not end");
    return status_.value();
}

Result run(const Words& command, const std::string& input, const Words& environment,
           const std::function<void()>& prepare) {
    const TempFolder streams;
    write(streams / "0", input);
    Process process{
        command, environment, [&] {
            for (const int stream : {0, 1, 2})
                ::dup2(::open((streams / concat(stream)).c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600),
                       stream);
            if (prepare)
                prepare();
        }};
    return {process.wait(), read(streams / "1"), read(streams / "2")};
}

bool eventually(const std::function<bool()>& condition) {
    for (const auto end = std::chrono::steady_clock::now() + patience;
         std::chrono::steady_clock::now() < end;) {
        if (condition())
            return true;
        std::this_thread::sleep_for(std::chrono::microseconds{300});
    }
    return false;
}

long long process_figure(pid_t pid, const std::string& file, const std::string& label) {
    const std::string text = '\n' + read(concat("/proc/", pid, '/', file));
    return std::stoll(text.substr(text.find('\n' + label) + 1 + label.size()));
}

} // namespace brough::test
