// The table of every command and option. The parser, the settings files, help, completion and the list of
// what a host's visitors may do are all made from it.
#pragma once

#include "brough/cli/options.hpp"

#include <span>

namespace brough::cli {

struct Call;

/// Who may use a command or an option.
enum class Access : std::uint8_t {
    local,
    visitors, ///< A host's visitors may use it too, so it must not name a file or act for another player.
    only_visitors,
    operators, ///< It is about a host's folder, and has no player.
    invoker,   ///< So is this, but root stays root for it, and does not act as the game account.
};

struct Subcommand {
    enum class Operands : std::uint8_t { none, optional, any, one, two, some };

    std::string_view words; ///< The command, such as "host serve". It is empty for the program itself.
    std::string_view help;  ///< If this is empty, help does not list the command.
    /// It returns the exit status. It is null if the command only gathers others.
    int (*run)(const Call&) = nullptr;
    Access access = Access::local;
    Operands operands = Operands::none;
    std::string_view operand{};
    std::string_view operand_help{};
    /// The options for all commands that are only for some, and that this one takes, with spaces between.
    std::string_view takes{};
    /// Says whether the command will only print, besides when it has --json. A visitor then needs no name.
    bool (*prints)(const Options&) = nullptr;

    bool operand_is_file() const {
        return operand == "FILE" || (operand == "RUN" && operands == Operands::any);
    }
    bool is_for_a_host() const { return access >= Access::operators; }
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
std::string help_for_visitors();

/// Returns the completions of the last of `words`, which are the arguments typed so far. Each is on its own
/// line, with a tab before any description. The line `:files` asks the shell for file names.
std::string completions_for(std::span<const std::string> words);

} // namespace brough::cli
