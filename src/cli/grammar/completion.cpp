// The shells' completion scripts call this code through `brough --complete WORD...`.

#include "brough/cli/grammar.hpp"
#include "brough/core/text.hpp"

#include <utility>

namespace brough::cli {
namespace {

constexpr std::string_view files = ":files\n";

/// Returns the option that a word names, if that option takes a value.
const Option* option_with_value(const Subcommand& command, std::string_view word) {
    for (const Option& option : option_table())
        if (!option.value.empty() && option.goes_with(command) && word == concat("--", option.name))
            return &option;
    return nullptr;
}

const Subcommand& command_in(std::span<const std::string> words) {
    const Subcommand* command = subcommands().data();
    for (std::string_view before; const std::string& word : words) {
        if (option_with_value(*command, std::exchange(before, word)) != nullptr)
            continue;
        for (const Subcommand& each : subcommands())
            if (each.is_under(*command) && each.name() == word)
                command = &each;
    }
    return *command;
}

} // namespace

std::string completions_for(std::span<const std::string> words) {
    const std::string_view typed = words.empty() ? std::string_view{} : words.back();
    const auto earlier = words.first(words.empty() ? 0 : words.size() - 1);
    const Subcommand& command = command_in(earlier);
    std::string lines;
    const auto offer = [&](std::string_view word, std::string_view help) {
        if (word.starts_with(typed))
            lines += concat(word, help.empty() ? "" : "\t", help, '\n');
    };
    if (const Option* option = earlier.empty() ? nullptr : option_with_value(command, earlier.back())) {
        for (const std::string_view choice : items_in(option->choices, ' '))
            offer(choice, "");
        const bool names_file = option->value == "FILE" || option->value == "DIR" || option->value == "TO";
        return names_file ? std::string{files} : lines;
    }
    if (typed.starts_with('-')) {
        for (const Option& option : option_table())
            if (option.goes_with(command) && !option.help.empty())
                offer(concat("--", option.name), option.help);
        offer("--help", "Print help");
        offer("--version", "Print the version");
        return lines;
    }
    for (const Subcommand& each : subcommands())
        if (each.is_under(command) && !each.help.empty())
            offer(each.name(), each.help);
    return command.operand_is_file() ? std::string{files} : lines;
}

} // namespace brough::cli
