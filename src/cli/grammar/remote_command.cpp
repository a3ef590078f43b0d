#include "brough/cli/remote_command.hpp"

#include "brough/cli/grammar.hpp"
#include "brough/core/error.hpp"
#include "brough/journal/code.hpp"
#include "brough/journal/header.hpp"

#include <algorithm>
#include <utility>

namespace brough::cli {
namespace {

constexpr std::size_t longest_command = 200;

/// Splits a command at spaces, and splits `--option=value` in two. A bare `--` is dropped.
std::vector<std::string> words_of(std::string_view text) {
    std::vector<std::string> words;
    for (const std::string_view word : split(text, ' '))
        for (const std::string_view part : word.starts_with("--") ? split(word, '=') : std::vector{word})
            if (!part.empty() && part != "--")
                words.emplace_back(part);
    return words;
}

const Subcommand* visitors_command(std::string_view word) {
    for (const Subcommand& command : subcommands())
        if (command.access == Access::visitors && command.words == word)
            return &command;
    return nullptr;
}

const Option* visitors_option(std::string_view word) {
    for (const Option& option : option_table())
        if (option.access == Access::visitors && word == concat("--", option.name))
            return &option;
    return nullptr;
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

bool is_value(std::string_view word) {
    std::string id = lower(word); // A player's name may also have capitals and underscores.
    std::ranges::replace(id, '_', '0');
    return journal::is_run_id(id) && word.front() != '-';
}

std::vector<std::string> vet_words(std::string_view text) {
    if (text.size() > longest_command)
        throw UsageError("the command is over the limit of ", longest_command, " characters");
    std::vector<std::string> words = words_of(text);

    bool has_command = false;
    std::optional<std::string> run;
    std::string format;
    for (auto word = words.begin(); word != words.end(); ++word) {
        const bool value_follows = word + 1 != words.end() && is_value(word[1]);
        const bool is_format = *word == "asciicast" || *word == "ttyrec";
        const Subcommand* command = visitors_command(is_format ? "replay" : *word);
        if (const Option* option = visitors_option(*word)) {
            if (!option->value.empty() && !value_follows)
                throw UsageError(*word, " needs a value of letters or digits");
            word += static_cast<int>(!option->value.empty());
        } else if (command != nullptr && !std::exchange(has_command, true)) {
            format = is_format ? std::exchange(*word, "replay") : "";
            if (value_follows && command->operands != Subcommand::Operands::none) {
                run = word[1];
                words.erase(word + 1);
            }
        } else {
            throw UsageError("this host does not take ", quote(*word),
                             "; the command \"help\" lists what it does");
        }
    }
    if (!format.empty())
        words.insert(words.end(), {"--export", format});
    if (run) // After --, it cannot be taken for an option or a command.
        words.insert(words.end(), {"--", *run});
    return words;
}

/// Returns the command and options with which some text begins. The rest was pasted along with a code.
std::string command_before_code(std::string_view text) {
    std::vector<std::string> kept;
    bool has_command = false;
    bool wants_value = false;
    for (const std::string& word : words_of(text)) {
        const Option* option = visitors_option(word);
        const bool is_command = visitors_command(word) != nullptr || word == "asciicast" || word == "ttyrec";
        if (!wants_value && !word.starts_with("--") && (!is_command || has_command))
            break;
        has_command = has_command || (is_command && !wants_value);
        wants_value = option != nullptr && !option->value.empty();
        kept.push_back(word);
    }
    return concat(has_command ? "" : "race ", join(kept, " "));
}

} // namespace

std::string remote_help() {
    std::vector<std::string> commands;
    for (const Subcommand& command : subcommands().subspan(1))
        if (command.access == Access::visitors)
            commands.push_back(
                concat(command.words, command.operand.empty() ? "" : concat(" [", command.operand, ']')));
    std::vector<std::string> options;
    for (const Option& option : option_table())
        if (visitors_option(concat("--", option.name)) == &option)
            options.push_back(concat("--", option.name, option.value.empty() ? "" : " ", option.value));
    return concat("Connect with no command for the menu, or with ssh -t and one of these:\n",
                  list_of(commands), "\nThey take these options, as in man brough:\n", list_of(options), R"(
Put -- before a command that begins with an option. These print, and need no -t:
  journal [RUN], asciicast [RUN], ttyrec [RUN]    a finished run, to keep
  keys, keys add, keys drop FINGERPRINT           the keys that bring you back
)");
}

std::vector<std::string> vet_command(std::string_view text) {
    const std::size_t at = lower(text.substr(0, journal::longest_code)).find(journal::code_prefix);
    if (at == std::string::npos)
        return vet_words(text);
    // A code is longer than any other command, and may have been wrapped. It reaches to the next option.
    const std::string_view code = text.substr(at, text.find(" --", at) - at);
    std::vector<std::string> words =
        vet_words(concat(command_before_code(text.substr(0, at)), text.substr(at + code.size())));
    words.insert(words.end(), {"--", std::string{code}});
    return words;
}

} // namespace brough::cli
