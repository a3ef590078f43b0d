// This is the only file that includes CLI11. It takes every value as text, because CLI11 would accept -1 or
// 0x10 as a number. It also words its own errors, because CLI11's change from one version to the next.

#include "brough/cli/arguments.hpp"

#include "brough/core/error.hpp"
#include "brough/core/text.hpp"

#include <algorithm>
#include <map>

#include <CLI/CLI.hpp>

namespace brough::cli {
namespace {

template <typename... Parts>
[[noreturn]] void refuse(const Parts&... parts) {
    throw UsageError(parts..., "; see brough --help");
}

/// Turns what follows the `=` of a flag into "true" or "false".
std::string truth_of(const Option& flag, const std::string& text) {
    const auto is_among = [&](std::string_view words) {
        return std::ranges::count(split(words, ' '), lower(text)) > 0;
    };
    if (is_among("false off no disable f n -") || parse_decimal<long long>(text) == 0 ||
        (text.starts_with('-') && parse_decimal<long long>(text.substr(1))))
        return "false";
    if (!is_among("true on yes enable t y +") && !parse_decimal<long long>(text))
        throw UsageError("--", flag.name, ": ", quote(text), " is not true or false");
    return "true";
}

class ArgumentReader {
public:
    /// Only the commands named in `words` are set up, which makes the program start noticeably faster.
    explicit ArgumentReader(const std::vector<std::string>& words) {
        program_.set_help_flag();
        program_.fallthrough()->require_subcommand(0, 1);
        help_ = program_.add_flag("-h,--help");
        version_ = program_.add_flag("--version");
        for (const Subcommand& command : subcommands())
            if (command.words.empty() ||
                (apps_.contains(command.parent()) && std::ranges::count(words, command.name()) > 0))
                add(command);
    }

    Arguments read(std::vector<std::string> words) {
        const std::string last = words.empty() ? "" : words.back();
        std::vector<std::string> extras;
        try {
            std::ranges::reverse(words);
            program_.parse(words);
        } catch (const CLI::ExtrasError&) {
            extras = program_.remaining(true);
        } catch (const CLI::ParseError& error) {
            for (const auto& [known, option] : options_)
                if (!option->value.empty() && last == concat("--", option->name))
                    refuse(last, ": 1 required ", option->value, " missing");
            refuse(error.what());
        }
        Arguments arguments{.wants_help = help_->count() > 0, .wants_version = version_->count() > 0};
        for (const Subcommand& command : subcommands())
            if (command.words.empty() || (apps_.contains(command.words) && apps_[command.words]->parsed()))
                collect(command, arguments);
        if (!arguments.wants_help && !arguments.wants_version)
            check(arguments, extras);
        return arguments;
    }

private:
    void add(const Subcommand& command) {
        CLI::App* app = command.words.empty()
                            ? &program_
                            : apps_[command.parent()]->add_subcommand(std::string{command.name()});
        apps_[command.words] = app;
        for (const Option& option : option_table()) {
            if (!option.belongs_to(command.words))
                continue;
            const std::string name = concat("--", option.name);
            options_[option.value.empty()
                         ? app->add_flag(name)
                         : app->add_option(name)->multi_option_policy(CLI::MultiOptionPolicy::TakeLast)] =
                &option;
        }
        if (command.operands >= Subcommand::Operands::two)
            app->add_option("operand")->expected(1, -1)->allow_extra_args();
        else if (command.operands != Subcommand::Operands::none)
            app->add_option("operand");
    }

    void collect(const Subcommand& command, Arguments& arguments) {
        arguments.command = &command;
        for (const CLI::Option* given : apps_[command.words]->parse_order()) {
            if (given->get_positional()) {
                arguments.operands = given->results();
            } else if (const auto known = options_.find(given); known != options_.end()) {
                const Option& option = *known->second;
                const std::string& text = given->results().back();
                arguments.options.push_back({&option, option.value.empty() ? truth_of(option, text) : text});
            }
        }
    }

    static void check(const Arguments& arguments, std::vector<std::string> extras) {
        const Subcommand& command = *arguments.command;
        if (command.operands >= Subcommand::Operands::one && arguments.operands.empty())
            refuse(command.operand, " is required");
        if (command.operands == Subcommand::Operands::two && arguments.operands.size() != 2)
            refuse(command.words, " takes ", command.operand);
        if (!command.words.empty() && std::ranges::any_of(subcommands(), [&](const Subcommand& each) {
                return each.is_under(command);
            }))
            refuse("A subcommand is required");
        for (const Option& option : option_table())
            if (option.belongs_to(command.words) && is_given(arguments, option.name) &&
                is_given(arguments, option.excludes))
                refuse("--", option.name, " excludes --", option.excludes);
        std::ranges::reverse(extras);
        if (!extras.empty())
            refuse("The following argument", extras.size() == 1 ? " was" : "s were",
                   " not expected: ", join(extras, " "));
    }

    static bool is_given(const Arguments& arguments, std::string_view name) {
        return std::ranges::any_of(arguments.options,
                                   [&](const Arguments::Given& given) { return given.option->name == name; });
    }

    CLI::App program_;
    const CLI::Option* help_;
    const CLI::Option* version_;
    std::map<std::string_view, CLI::App*> apps_;
    std::map<const CLI::Option*, const Option*> options_;
};

} // namespace

Arguments read_arguments(std::vector<std::string> words) {
    // CLI11 would take the next argument as the value of an option that ends in `=`.
    for (const std::string& word : words)
        if (word.starts_with("--") && word.find('=') == word.size() - 1)
            throw UsageError(word.substr(0, word.size() - 1), " needs a value");
    ArgumentReader reader{words};
    return reader.read(std::move(words));
}

} // namespace brough::cli
