// Every command and option, for the command line, the settings files, help, completion and a host's visitors.
#pragma once

#include "brough/cli/options.hpp"

#include <span>

namespace brough::cli {

/// Who may use a command or an option.
enum class Access : std::uint8_t {
    local,
    visitors, ///< Visitors to a host too, so it must name no file or folder, and act for no other player.
};

struct Subcommand {
    /// Which of --seed and --rules it takes.
    enum class Takes : std::uint8_t { neither, rules, seed_and_rules };
    enum class Operands : std::uint8_t { none, optional, one, two, some };

    std::string_view words; ///< As in "host serve"; empty for the program itself.
    std::string_view help;  ///< Empty if help does not list it.
    Access access = Access::local;
    Takes takes = Takes::neither;
    Operands operands = Operands::none;
    std::string_view operand{};
    std::string_view operand_help{};
    bool operand_is_file = false; ///< The operand may name a file.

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
    Access access = Access::local;
    std::string_view choices{}; ///< The values that a shell should offer, with spaces between.
    std::string_view excludes{};

    bool belongs_to(std::string_view command) const;
    /// True if it belongs to the command, or is one of the program's that the command accepts.
    bool goes_with(const Subcommand& command) const;
    bool is_number() const { return value == "N" || value == "P"; }
};

/// The program first, and each command after its parent.
std::span<const Subcommand> subcommands();
std::span<const Option> option_table();

std::string help_for(const Subcommand& command);

/// The words that could stand in place of the last of `words`, which are the arguments typed so far. Each is
/// on a line of its own, with a tab before any description. The line `:files` asks the shell for file names.
std::string completions_for(std::span<const std::string> words);

} // namespace brough::cli
