// The table of every command and option. The parser, the settings files, help, completion and the list of
// what a host's visitors may do are all made from it.
#pragma once

#include "brough/cli/options.hpp"

#include <span>

namespace brough::cli {

/// Who may use a command or an option.
enum class Access : std::uint8_t {
    local,
    visitors, ///< A host's visitors may use it too, so it must not name a file or act for another player.
};

struct Subcommand {
    enum class Seeding : std::uint8_t { unseeded, seeded };
    enum class Operands : std::uint8_t { none, optional, any, one, two, some };

    std::string_view words; ///< The command, such as "host serve". It is empty for the program itself.
    std::string_view help;  ///< If this is empty, help does not list the command.
    Access access = Access::local;
    Seeding seeding = Seeding::unseeded; ///< Whether it takes --seed.
    Operands operands = Operands::none;
    std::string_view operand{};
    std::string_view operand_help{};
    bool operand_is_file = false; ///< The operand may name a file.

    std::string_view parent() const {
        return words.substr(0, words.find(' ') == std::string_view::npos ? 0 : words.rfind(' '));
    }
    std::string_view name() const { return words.substr(words.rfind(' ') + 1); }
    bool is_under(const Subcommand& other) const { return !words.empty() && parent() == other.words; }
};

struct Option {
    std::string_view commands; ///< The commands that take it, separated by commas. It is empty if all do.
    std::string_view name;
    /// The value's name in help. It is empty for a flag, which is set to "true" or "false".
    std::string_view value;
    std::string_view help;                     ///< If this is empty, help does not list the option.
    void (*set)(Options&, const std::string&); ///< It throws UsageError for a bad value.
    Access access = Access::local;
    std::string_view choices{}; ///< The values that a shell should offer, with spaces between.

    bool belongs_to(std::string_view command) const;
    /// True if the option belongs to the command, or is a global option that the command accepts.
    bool goes_with(const Subcommand& command) const;
    bool is_number() const { return value == "N" || value == "P"; }
};

/// Returns every command. The program itself is first, and each command comes after its parent.
std::span<const Subcommand> subcommands();
std::span<const Option> option_table();

/// This stands for a command's operand, among the names of options.
inline constexpr std::string_view the_operand = "<operand>";

/// True if a command cannot take both of two options. On the command line that is an error, and a setting
/// gives way instead.
bool clash(const Subcommand& command, std::string_view first, std::string_view second);

std::string help_for(const Subcommand& command);

/// Returns the completions of the last of `words`, which are the arguments typed so far. Each is on its own
/// line, with a tab before any description. The line `:files` asks the shell for file names.
std::string completions_for(std::span<const std::string> words);

} // namespace brough::cli
