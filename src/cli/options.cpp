// This file applies the options saved by the game, then the settings file, and then the command line.

#include "brough/cli/options.hpp"

#include "brough/cli/arguments.hpp"
#include "brough/cli/environment.hpp"
#include "brough/cli/output.hpp"
#include "brough/core/unicode.hpp"
#include "brough/store/layout.hpp"
#include "brough/store/settings_file.hpp"

#include <algorithm>

namespace brough::cli {
namespace {

struct Layer {
    store::Path file{};
    std::vector<Setting> settings{};
};

void apply_arguments(const Arguments& arguments, Options& options) {
    for (const auto& [option, value] : arguments.options) {
        try {
            option->set(options, value);
        } catch (const UsageError& error) {
            throw UsageError("--", option->name, ": ", error.what());
        }
    }
}

void apply_keys(std::string_view name, const std::vector<std::string>& values, ui::Keymap& keys) {
    const auto command = ui::command_named(name);
    if (!command)
        throw UsageError("there is no such command; man brough lists them");
    for (const std::string& value : values)
        if (cells_in(value) != 1)
            throw UsageError(quote(value), R"( is not one key; write "w", or ["w", "k"] for several)");
    keys.take(*command, characters_of(join(values, "")));
}

/// `in_force` names the options that overrule this setting, and gains the setting's name if it is kept.
void apply_setting(const Setting& setting, const Subcommand& subcommand,
                   std::vector<std::string_view>& in_force, Options& options) {
    const std::size_t dot = setting.name.rfind('.');
    const std::string name = setting.name.substr(dot + 1);
    std::string command = setting.name.substr(0, dot == std::string::npos ? 0 : dot);
    std::ranges::replace(command, '.', ' ');
    if (command == "keys")
        return apply_keys(name, setting.values, options.settings.keys);

    const auto table = option_table();
    const auto option = std::ranges::find_if(
        table, [&](const Option& each) { return each.name == name && each.belongs_to(command); });
    if (option == table.end() || name == "config")
        throw UsageError("there is no such setting; man brough lists them");
    if (setting.values.size() != 1)
        throw UsageError("it takes one value, in quotes if it has spaces");
    std::string value = option->is_number() || setting.spelled.empty() ? setting.values[0] : setting.spelled;
    if (option->value.empty())
        value = lower(value);
    if (option->value.empty() && value != "true" && value != "false")
        throw UsageError(quote(setting.values[0]), " is not true or false");
    const bool kept = (command.empty() || command == options.command) &&
                      std::ranges::none_of(
                          in_force, [&](std::string_view other) { return clash(subcommand, other, name); });
    Options unused; // A setting that is not kept is still checked.
    option->set(kept ? options : unused, value);
    if (kept && value != "false")
        in_force.push_back(option->name);
}

/// Applies the settings that are valid, and returns an error message for each of the others.
std::vector<std::string> apply_layer(const Layer& layer, const Arguments& arguments, Options& options) {
    std::vector<std::string> errors;
    std::vector<std::string_view> in_force = arguments.names();
    for (const Setting& setting : layer.settings) {
        try {
            apply_setting(setting, *arguments.command, in_force, options);
        } catch (const UsageError& error) {
            errors.push_back(
                concat(layer.file.string(), ", line ", setting.line, ": ", setting.name, ": ", error.what()));
        }
    }
    return errors;
}

/// Throws UsageError if the settings file binds a key that another command has. It may take a key that was
/// chosen in the game, or a default key that is newer than release 1.0.0.
void check_clashes(const Layer& config, const Layer& choices) {
    const auto setting_for = [](const Layer& layer, ui::Command command) {
        const auto found =
            std::ranges::find(layer.settings, concat("keys.", row(command).name), &Setting::name);
        return found == layer.settings.end() ? nullptr : &*found;
    };
    const auto keys_of = [&](ui::Command command) {
        ui::Keymap keys;
        if (const Setting* bound = setting_for(config, command))
            keys.bind(command, characters_of(join(bound->values, "")));
        else if (setting_for(choices, command) != nullptr || row(command).yields)
            return std::u32string{};
        return keys.keys(command);
    };
    for (const ui::Command second : ui::bindable_commands) {
        const Setting* bound = setting_for(config, second);
        for (const ui::Command first : ui::bindable_commands) {
            const std::u32string keys = bound == nullptr || first == second ? U"" : keys_of(first);
            if (const std::size_t at =
                    keys.empty() ? std::u32string::npos : keys.find_first_of(keys_of(second));
                at != std::u32string::npos)
                throw UsageError(config.file.string(), ", line ", bound->line, ": the key ",
                                 quote(to_utf8(keys[at])), " is bound to both ", row(first).name, " and ",
                                 row(second).name);
        }
    }
}

Layer read_layer(const store::Path& file) {
    try {
        return {file, store::read_settings(file)};
    } catch (const Error& error) {
        throw UsageError(error.what());
    }
}

Options layered(const Arguments& arguments, const Layer& config, const Layer& choices) {
    Options options;
    options.command = arguments.command->words;
    options.operands = arguments.operands;
    options.settings.name = default_player();
    options.data_dir = default_data_dir();
    options.warnings = apply_layer(choices, arguments, options);
    if (const std::vector<std::string> errors = apply_layer(config, arguments, options); !errors.empty())
        throw UsageError(errors.front());
    apply_arguments(arguments, options);
    return options;
}

/// Drops the settings whose values do not go with each other, or with those that are `given` on the command
/// line.
void let_settings_give_way(Options& options, const Options& given) {
    if (options.tier > 0 && !row(options.mode).has_tiers) {
        if (given.tier && given.mode == options.mode)
            throw UsageError("--tier does not go with the ", name(options.mode));
        if (given.tier)
            options.mode = given.mode;
        else
            options.tier.reset();
    }
    if (options.since && options.until && options.since > options.until) {
        if (given.since && given.until)
            throw UsageError("--since is after --until");
        (given.until ? options.since : options.until).reset();
    }
    if (options.command == "scores" && (given.seed || given.day)) {
        options.seed = given.seed;
        options.day = given.day;
    }
    if (options.opponent ==
        journal::Opponent::visitor) // Only a host has visitors, and it reads no settings file.
        options.opponent = given.opponent;
}

} // namespace

std::optional<Options> parse(std::vector<std::string> words, SettingsFile settings_file) {
    if (!words.empty() && words.front() == "--complete") {
        print(completions_for(std::span{words}.subspan(1)));
        return std::nullopt;
    }
    const Arguments arguments = read_arguments(std::move(words));
    const Options given = layered(arguments, {}, {});
    if (arguments.wants_version || arguments.wants_help) {
        print(arguments.wants_version ? concat("brough ", version, '\n') : help_for(*arguments.command));
        return std::nullopt;
    }
    // Released scripts may give --rules 1 to any command, so that one value is never refused here.
    for (const auto& [option, value] : arguments.options)
        if (!option->goes_with(*arguments.command) && option->commands.empty() &&
            !(option->name == "rules" && given.settings.rules == 1))
            throw UsageError("--", option->name, " does not go with ", given.command);

    const bool reads_config = settings_file == SettingsFile::read && given.command != "host session" &&
                              (given.config || store::is_present(default_settings_file()));
    const Layer config = reads_config ? read_layer(given.config.value_or(default_settings_file())) : Layer{};
    // The player's name and the data folder must be known before that player's saved choices can be found.
    Options options = reads_config ? layered(arguments, config, {}) : given;
    Layer choices;
    try {
        choices.file = store::Layout{options.data_dir}.preferences(options.settings.name);
        if (store::is_present(choices.file)) {
            choices = read_layer(choices.file);
            options = layered(arguments, config, choices);
        }
    } catch (const Error& error) {
        options.warnings.emplace_back(error.what());
    }
    let_settings_give_way(options, given);
    const std::vector<std::string_view> names = arguments.names();
    options.course_given = std::ranges::count(names, "mode") + std::ranges::count(names, "tier") > 0;
    options.settings.rules_for_all = given.settings.rules.has_value();
    if (reads_config)
        check_clashes(config, choices);
    return options;
}

} // namespace brough::cli
