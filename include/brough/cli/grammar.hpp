// Every command and option, for the command line, the settings files and help alike.
#pragma once

#include "brough/cli/options.hpp"

#include <span>

namespace brough::cli {

struct Subcommand {
    enum class Operands : std::uint8_t { none, optional, one, two, some };

    std::string_view words; ///< As in "host serve"; empty for the program itself.
    std::string_view help;  ///< Empty if help does not list it.
    bool takes_seed = false;
    Operands operands = Operands::none;
    std::string_view operand{};
    std::string_view operand_help{};

    std::string_view parent() const {
        return words.substr(0, words.find(' ') == std::string_view::npos ? 0 : words.find(' '));
    }
    std::string_view name() const { return words.substr(words.find(' ') + 1); }
    bool is_under(const Subcommand& other) const { return !words.empty() && parent() == other.words; }
};

struct Option {
    std::string_view commands; ///< With commas between; empty for an option that they all take.
    std::string_view name;
    std::string_view value; ///< What help calls it; empty for a flag, which is set to "true" or "false".
    std::string_view help;  ///< Empty if help does not list it.
    void (*set)(Options&, const std::string&); ///< Throws UsageError.
    std::string_view excludes{};

    bool belongs_to(std::string_view command) const;
    bool is_number() const { return value == "N" || value == "P"; }
};

/// The program first, and each command after its parent.
std::span<const Subcommand> subcommands();
std::span<const Option> option_table();

std::string help_for(const Subcommand& command);

} // namespace brough::cli
