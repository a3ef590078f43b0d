// Help is laid out here, because CLI11's layout changes from one version to the next.

#include "brough/cli/grammar.hpp"
#include "brough/core/text.hpp"

#include <algorithm>

namespace brough::cli {
namespace {

constexpr const char* examples = R"(Examples:
  brough                       the menu
  brough --seed 42             the dungeon on seed 42, at once
  brough learn                 eleven short lessons
  brough gauntlet --tier 3     the game after the first win
  brough duel --opponent hard  a tank duel with the best computer
  brough replay                watch your last run
  printf dddw | brough --seed 1

The options above work before or after a command. The manual is: man brough)";

std::string help_row(const std::string& term, std::string_view help) {
    return concat("  ", in_column(term, 28), help, '\n');
}

std::string operand_help(const Subcommand& command) {
    using enum Subcommand::Operands;
    if (command.operands == none)
        return "";
    return "Positionals:\n" +
           help_row(concat(command.operand, command.operands == some ? " ..." : "",
                           command.operands < one ? "" : " REQUIRED"),
                    command.operand_help) +
           '\n';
}

std::string operand_usage(const Subcommand& command) {
    switch (command.operands) {
    case Subcommand::Operands::optional:
    case Subcommand::Operands::any: return concat(" [", command.operand, ']');
    case Subcommand::Operands::one:
    case Subcommand::Operands::two: return concat(' ', command.operand);
    case Subcommand::Operands::some: return concat(' ', command.operand, "...");
    case Subcommand::Operands::none: break;
    }
    return "";
}

/// Lists items with commas between them, on indented lines that fit a terminal.
std::string list_of(const std::vector<std::string>& items) {
    constexpr int width = 76;
    std::vector<std::string> lines{" "};
    for (const std::string& item : items) {
        if (length(lines.back()) + length(item) > width)
            lines.emplace_back(" ");
        lines.back() += concat(' ', item, &item == &items.back() ? "" : ",");
    }
    return join(lines, "\n");
}

} // namespace

std::string help_for_visitors() {
    std::vector<std::string> commands;
    for (const Subcommand& command : subcommands().subspan(1))
        if (command.access == Access::visitors)
            commands.push_back(concat(command.words, operand_usage(command)));
    std::vector<std::string> options;
    for (const Option& option : option_table())
        if (const std::string term = concat("--", option.name, option.value.empty() ? "" : " ", option.value);
            option.access == Access::visitors && std::ranges::count(options, term) == 0)
            options.push_back(term);
    return concat("Connect with no command for the menu, or with ssh -t and one of these:\n",
                  list_of(commands), "\nThey take these options, as in man brough:\n", list_of(options), R"(
Put -- before a command that begins with an option. These print, and need no -t:
  club                                            the ladders, races and winners
  journal [RUN], asciicast [RUN], ttyrec [RUN]    a finished run, to keep
  keys, keys add, keys drop FINGERPRINT           the keys that bring you back
)");
}

std::string help_for(const Subcommand& command) {
    const bool top = command.words.empty();
    std::string options =
        help_row("-h,--help", "Print this help") + (top ? help_row("--version", "Print the version") : "");
    for (const Option& option : option_table())
        if (option.belongs_to(command.words) && !option.help.empty())
            options += help_row(concat("--", option.name, option.value.empty() ? "" : " ", option.value),
                                option.help);
    std::string commands;
    for (const Subcommand& each : subcommands())
        if (each.is_under(command) && !each.help.empty())
            commands += help_row(std::string{each.name()}, each.help);
    const std::string_view choice = top ? " [SUBCOMMAND]" : " SUBCOMMAND";
    return concat(command.help, "\nUsage: brough", top ? "" : " ", command.words, " [OPTIONS]",
                  operand_usage(command), commands.empty() ? "" : choice, "\n\n", operand_help(command),
                  "Options:\n", options, top ? "\n\n" : "\n",
                  commands.empty() ? "" : "Commands:\n" + commands + '\n',
                  top ? examples : "For the options that every command takes, see: brough --help", '\n');
}

} // namespace brough::cli
