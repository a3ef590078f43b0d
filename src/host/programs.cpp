#include "brough/host/programs.hpp"

#include "brough/core/error.hpp"
#include "brough/core/text.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

extern char** environ; // NOLINT(readability-redundant-declaration): Not every system's headers declare it.

namespace brough::host {
namespace {

std::vector<char*> arguments_of(const std::vector<std::string>& command) {
    std::vector<char*> arguments(command.size() + 1);
    std::ranges::transform(command, arguments.begin(),
                           [](const std::string& word) { return const_cast<char*>(word.c_str()); });
    return arguments;
}

/// A pipe on which a child process writes to its parent.
class ChildPipe {
public:
    ChildPipe() {
        std::array<int, 2> ends{};
        if (::pipe(ends.data()) != 0)
            throw Error("cannot make a pipe: too many open files");
        from_child_ = store::Descriptor{ends[0]};
        to_parent_ = store::Descriptor{ends[1]};
    }

    const store::Descriptor& childs_end() const { return to_parent_; }

    /// Reads all that the child writes, and waits for it to end.
    Ran outcome_of(pid_t child) {
        to_parent_ = store::Descriptor{};
        std::string output;
        for (char c = 0; ::read(from_child_.get(), &c, 1) == 1;)
            output += is_printable(c) ? c : ' ';
        int status = 0;
        const bool has_exited = ::waitpid(child, &status, 0) == child && WIFEXITED(status);
        return {has_exited ? WEXITSTATUS(status) : -1, std::string{trim(output)}};
    }

private:
    store::Descriptor from_child_;
    store::Descriptor to_parent_;
};

} // namespace

std::string failure_in_child(const std::function<void()>& work) {
    ChildPipe pipe;
    const pid_t child = ::fork();
    if (child < 0)
        throw Error("cannot start a process");
    if (child == 0) {
        try {
            work();
            ::_exit(0);
        } catch (const std::exception& error) {
            const std::string_view message = error.what();
            [[maybe_unused]] const ssize_t written =
                ::write(pipe.childs_end().get(), message.data(), message.size());
            ::_exit(1);
        }
    }
    const Ran ran = pipe.outcome_of(child);
    return ran.status < 0 ? "a process of the host's was killed" : ran.output;
}

Ran run_program(const std::vector<std::string>& command) {
    ChildPipe pipe;
    posix_spawn_file_actions_t actions;
    ::posix_spawn_file_actions_init(&actions);
    ::posix_spawn_file_actions_adddup2(&actions, pipe.childs_end().get(), STDOUT_FILENO);
    ::posix_spawn_file_actions_adddup2(&actions, pipe.childs_end().get(), STDERR_FILENO);
    pid_t child = 0;
    const int error =
        ::posix_spawnp(&child, command[0].c_str(), &actions, nullptr, arguments_of(command).data(), environ);
    ::posix_spawn_file_actions_destroy(&actions);
    if (error != 0)
        return {-1, concat("cannot run ", command[0], ": ", std::generic_category().message(error))};
    return pipe.outcome_of(child);
}

void execute(const std::vector<std::string>& command) {
    ::execv(command[0].c_str(), arguments_of(command).data());
    store::fail("run", command[0]);
}

std::optional<store::Path> find_program(std::string_view name) {
    const char* path = std::getenv("PATH");
    const std::string folders = concat(path == nullptr ? "" : path, ":/usr/sbin:/usr/bin:/usr/local/sbin");
    for (const std::string_view folder : split(folders, ':'))
        if (store::Path program = store::Path{folder} / name;
            program.is_absolute() && ::access(program.c_str(), X_OK) == 0)
            return program;
    return std::nullopt;
}

} // namespace brough::host
