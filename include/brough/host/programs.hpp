#pragma once

#include "brough/store/file.hpp"

#include <functional>

namespace brough::host {

/// Runs `work` in a child process and `meanwhile` in this one, and says whether `work` returned true.
bool succeeds_in_child(const std::function<bool()>& work, const std::function<void()>& meanwhile = {});

struct Ran {
    bool succeeded;
    std::string output; ///< From both streams, on one line.
};

/// Never through a shell.
Ran run_program(const std::vector<std::string>& command);

/// Replaces this process with a program.
[[noreturn]] void execute(const std::vector<std::string>& command);

/// A program on the PATH or in the system's own folders.
std::optional<store::Path> find_program(std::string_view name);

} // namespace brough::host
