#pragma once

#include "brough/cli/grammar.hpp"

namespace brough::cli {

/// A command line, taken apart but not yet acted on.
struct Arguments {
    struct Given {
        const Option* option;
        std::string value;
    };

    const Subcommand* command = nullptr;
    std::vector<Given> options{}; ///< In the order given.
    std::vector<std::string> operands{};
    bool wants_help = false;
    bool wants_version = false;
};

/// Throws UsageError.
Arguments read_arguments(std::vector<std::string> words);

} // namespace brough::cli
