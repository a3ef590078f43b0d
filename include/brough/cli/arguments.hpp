#pragma once

#include "brough/cli/grammar.hpp"

namespace brough::cli {

/// A command line that has been parsed but not yet acted on.
struct Arguments {
    struct Given {
        const Option* option;
        std::string value;
    };

    const Subcommand* command = nullptr;
    std::vector<Given> options{}; ///< They are in the order in which they were given.
    std::vector<std::string> operands{};
    bool wants_help = false;
    bool wants_version = false;

    /// Returns the names of the options that are given, and `the_operand` if there is
    /// one.
    std::vector<std::string_view> names() const;
};

/// Parses a command line. Throws UsageError if it is wrong.
Arguments read_arguments(std::vector<std::string> words);

} // namespace brough::cli
