#include "brough/host/programs.hpp"

#include "brough/core/error.hpp"
#include "brough/core/text.hpp"

#include <array>
#include <cstdlib>

#include <sys/wait.h>
#include <unistd.h>

namespace brough::host {

bool succeeds_in_child(const std::function<bool()>& work, const std::function<void()>& meanwhile) {
    const pid_t child = ::fork();
    if (child < 0)
        throw Error("cannot start a process");
    if (child == 0) {
        try {
            ::_exit(work() ? 0 : 1);
        } catch (const Error&) {
            ::_exit(1);
        }
    }
    if (meanwhile)
        meanwhile();
    int status = 0;
    return ::waitpid(child, &status, 0) == child && status == 0;
}

Ran run_program(const std::vector<std::string>& command) {
    std::array<int, 2> ends{};
    if (::pipe(ends.data()) != 0)
        throw Error("cannot make a pipe: too many open files");
    const store::Descriptor from_child{ends[0]};
    store::Descriptor to_parent{ends[1]};
    std::string output;
    const auto run = [&]() -> bool {
        ::dup2(to_parent.get(), STDOUT_FILENO);
        ::dup2(to_parent.get(), STDERR_FILENO);
        execute(command);
    };
    const auto listen = [&] {
        to_parent = store::Descriptor{};
        for (char c = 0; ::read(from_child.get(), &c, 1) == 1;)
            output += is_printable(c) ? c : ' ';
    };
    const bool succeeded = succeeds_in_child(run, listen);
    return {succeeded, std::string{trim(output)}};
}

void execute(const std::vector<std::string>& command) {
    std::vector<char*> arguments;
    arguments.reserve(command.size() + 1);
    for (const std::string& word : command)
        arguments.push_back(const_cast<char*>(word.c_str()));
    arguments.push_back(nullptr);
    ::execv(arguments[0], arguments.data());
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
