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

bool succeeded(pid_t child) {
    int status = 0;
    return ::waitpid(child, &status, 0) == child && status == 0;
}

} // namespace

bool succeeds_in_child(const std::function<bool()>& work) {
    const pid_t child = ::fork();
    if (child < 0)
        throw Error("cannot start a process");
    if (child == 0) {
        try {
            ::_exit(work() ? 0 : 1);
        } catch (const std::exception&) {
            ::_exit(1);
        }
    }
    return succeeded(child);
}

Ran run_program(const std::vector<std::string>& command) {
    std::array<int, 2> ends{};
    if (::pipe(ends.data()) != 0)
        throw Error("cannot make a pipe: too many open files");
    const store::Descriptor from_child{ends[0]};
    store::Descriptor to_parent{ends[1]};
    posix_spawn_file_actions_t actions;
    ::posix_spawn_file_actions_init(&actions);
    ::posix_spawn_file_actions_adddup2(&actions, to_parent.get(), STDOUT_FILENO);
    ::posix_spawn_file_actions_adddup2(&actions, to_parent.get(), STDERR_FILENO);
    pid_t child = 0;
    const int error =
        ::posix_spawnp(&child, command[0].c_str(), &actions, nullptr, arguments_of(command).data(), environ);
    ::posix_spawn_file_actions_destroy(&actions);
    if (error != 0)
        return {false, concat("cannot run ", command[0], ": ", std::generic_category().message(error))};
    to_parent = store::Descriptor{};
    std::string output;
    for (char c = 0; ::read(from_child.get(), &c, 1) == 1;)
        output += is_printable(c) ? c : ' ';
    return {succeeded(child), std::string{trim(output)}};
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
