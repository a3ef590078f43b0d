// A visitor's words go through the same parser as everyone's, and are then checked against the table.
#include "brough/cli/arguments.hpp"
#include "brough/core/error.hpp"
#include "brough/journal/code.hpp"

#include <algorithm>

namespace brough::cli {
namespace {

constexpr std::size_t longest_command = 200; ///< A code may come on top of this.
constexpr std::string_view visitors_advice = "the command \"help\" lists what it does";

Arguments parsed(std::string_view text) {
    std::vector<std::string> words;
    for (const std::string_view word : split(text, ' '))
        if (!word.empty() && word != "--")
            words.emplace_back(word);
    return read_arguments(std::move(words), visitors_advice);
}

/// A code that comes with no command that takes it is raced, whatever words were pasted along with it.
Arguments parsed_with_code(std::string_view text) {
    try {
        if (Arguments arguments = parsed(text); arguments.command->operand_is_file())
            return arguments;
    } catch (const UsageError&) {
        return parsed(concat("race ", text));
    }
    return parsed(concat("race ", text));
}

void check_access(const Arguments& arguments) {
    const Subcommand& command = *arguments.command;
    if (command.access != Access::visitors && command.access != Access::only_visitors)
        throw UsageError(command.words, " is not for visitors; ", visitors_advice);
    for (const auto& [option, value] : arguments.options)
        if (option->access != Access::visitors)
            throw UsageError("--", option->name, " is not for visitors; ", visitors_advice);
    const std::string operand = join(arguments.operands, " ");
    if (command.operand == "RUN" && !operand.empty() && !journal::is_run_id(operand) &&
        !journal::is_code(operand))
        throw UsageError("a visitor names a run by its id or its code; ", visitors_advice);
}

} // namespace

Arguments read_visitors_arguments(std::string_view text) {
    const bool has_code = journal::is_code(text.substr(0, journal::longest_code));
    if (const std::size_t limit = longest_command + (has_code ? journal::longest_code : 0);
        text.size() > limit)
        throw UsageError("the command is over the limit of ", limit, " characters");
    try {
        Arguments arguments = has_code ? parsed_with_code(text) : parsed(text);
        check_access(arguments);
        return arguments;
    } catch (const UsageError& error) {
        throw UsageError("this host does not take ", quote(text), ": ", error.what());
    }
}

} // namespace brough::cli
