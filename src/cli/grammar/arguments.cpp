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

/// CLI11 gives meanings of its own to some words: it reads `[a,b]` as a list, and drops `++`. So each word
/// that is neither an option nor a command goes through it behind this character.
constexpr char literal_mark = '\x01';

std::string marked(const std::string& word) {
    const bool is_command = std::ranges::any_of(
        subcommands(), [&](const Subcommand& each) { return !each.words.empty() && each.name() == word; });
    if (const std::size_t equals = word.find('='); word.starts_with("--") && equals != std::string::npos)
        return concat(word.substr(0, equals + 1), literal_mark, word.substr(equals + 1));
    return is_command || word.starts_with('-') ? word : literal_mark + word;
}

std::string unmarked(std::string word) {
    if (const std::size_t at = word.starts_with("--") ? word.find('=') + 1 : 0;
        at < word.size() && word[at] == literal_mark)
        word.erase(at, 1);
    return word;
}

class ArgumentReader {
public:
    /// Only the commands named in `words` are set up, which makes the program start noticeably faster.
    ArgumentReader(const std::vector<std::string>& words, std::string_view advice) : advice_(advice) {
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
            std::ranges::transform(words, words.begin(), marked);
            std::ranges::reverse(words);
            program_.parse(words);
        } catch (const CLI::ExtrasError&) {
            std::ranges::transform(program_.remaining(true), std::back_inserter(extras), unmarked);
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
    template <typename... Parts>
    [[noreturn]] void refuse(const Parts&... parts) const {
        throw UsageError(parts..., "; ", advice_);
    }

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
        if (command.operands >= Subcommand::Operands::two || command.operands == Subcommand::Operands::any)
            app->add_option("operand")->expected(1, -1)->allow_extra_args();
        else if (command.operands != Subcommand::Operands::none)
            app->add_option("operand");
    }

    void collect(const Subcommand& command, Arguments& arguments) {
        arguments.command = &command;
        for (const CLI::Option* given : apps_[command.words]->parse_order()) {
            if (given->get_positional()) {
                arguments.operands = given->results();
                std::ranges::transform(arguments.operands, arguments.operands.begin(), unmarked);
            } else if (const auto known = options_.find(given); known != options_.end()) {
                const Option& option = *known->second;
                const std::string text = unmarked(given->results().back());
                if (option.value.empty() && given->results().back().starts_with(literal_mark))
                    refuse("--", option.name, " takes no value");
                arguments.options.push_back({&option, option.value.empty() ? "true" : text});
            }
        }
    }

    void check(const Arguments& arguments, std::vector<std::string> extras) const {
        const Subcommand& command = *arguments.command;
        if (command.operands >= Subcommand::Operands::one && arguments.operands.empty())
            refuse(command.operand, " is required");
        if (command.operands == Subcommand::Operands::two && arguments.operands.size() != 2)
            refuse(command.words, " takes ", command.operand);
        if (command.run == nullptr)
            refuse("A subcommand is required");
        const std::vector<std::string_view> names = arguments.names();
        for (const std::string_view first : names)
            for (const std::string_view second : names)
                if (first < second && clash(command, first, second))
                    refuse(spelling_of(first, command), " excludes ", spelling_of(second, command));
        std::ranges::reverse(extras);
        if (!extras.empty())
            refuse("The following argument", extras.size() == 1 ? " was" : "s were",
                   " not expected: ", join(extras, " "));
    }

    static std::string spelling_of(std::string_view name, const Subcommand& command) {
        return name == the_operand ? std::string{command.operand} : concat("--", name);
    }

    std::string_view advice_;
    CLI::App program_;
    const CLI::Option* help_;
    const CLI::Option* version_;
    std::map<std::string_view, CLI::App*> apps_;
    std::map<const CLI::Option*, const Option*> options_;
};

} // namespace

std::vector<std::string_view> Arguments::names() const {
    std::vector<std::string_view> names;
    names.reserve(options.size() + 1);
    for (const Given& given : options)
        names.push_back(given.option->name);
    if (!operands.empty())
        names.push_back(the_operand);
    return names;
}

Arguments read_arguments(std::vector<std::string> words, std::string_view advice) {
    // CLI11 would take the next argument as the value of an option that ends in `=`.
    for (const std::string& word : words)
        if (word.starts_with("--") && word.find('=') == word.size() - 1)
            throw UsageError(word.substr(0, word.size() - 1), " needs a value");
    ArgumentReader reader{words, advice};
    return reader.read(std::move(words));
}

} // namespace brough::cli
