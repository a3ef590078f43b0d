#pragma once

#include "brough/store/file.hpp"

#include <functional>

namespace brough::host {

/// Runs `work` in a child process. Returns the message of what it threw, or "" if it ended well.
std::string failure_in_child(const std::function<void()>& work);

struct Ran {
    int status;         ///< The exit status, or -1 if the program did not start or was killed.
    std::string output; ///< Standard output and standard error, joined on one line.
};

/// Runs a program and waits for it, without using a shell.
Ran run_program(const std::vector<std::string>& command);

/// Replaces this process with a program.
[[noreturn]] void execute(const std::vector<std::string>& command);

/// Looks for a program on the PATH and in the system's own folders.
std::optional<store::Path> find_program(std::string_view name);

} // namespace brough::host
