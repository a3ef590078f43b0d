// This file combines the command line, the settings file and the options saved by the game. The first of them
// to set an option decides it.
#include "brough/cli/arguments.hpp"
#include "brough/cli/environment.hpp"
#include "brough/cli/output.hpp"
#include "brough/core/error.hpp"
#include "brough/core/unicode.hpp"
#include "brough/store/layout.hpp"
#include "brough/store/settings_file.hpp"

#include <algorithm>

#include <unistd.h>

namespace brough::cli {
namespace {

/// Returns the name that an option shares with its opposite, such as "mouse" for --no-mouse.
std::string_view subject_of(std::string_view option) {
    return option.starts_with("no-") ? option.substr(3) : option;
}

class OptionReader {
public:
    explicit OptionReader(const Arguments& arguments)
        : command_(*arguments.command), given_(arguments.names()), in_force_(given_) {
        options_.command = &command_;
        options_.operands = arguments.operands;
        options_.player.text = default_player();
        options_.data_dir = default_data_dir();
        for (const auto& [option, value] : arguments.options) {
            try {
                option->set(options_, value);
            } catch (const UsageError& error) {
                throw UsageError("--", option->name, ": ", error.what());
            }
            decided_.push_back(subject_of(option->name));
        }
    }

    const Options& so_far() const { return options_; }

    /// Fills in the defaults that hold only if neither the command line nor the settings file has decided.
    void settle_defaults() {
        // A host that root served in its own data folder is still found there.
        if (command_.is_for_a_host() && !options_.data_dir_given && ::geteuid() == 0 &&
            !store::Layout{options_.data_dir}.is_hosted())
            options_.data_dir = host::usual_folder;
        if (std::ranges::count(decided_, "name") == 0)
            options_.player.by = store::Identity::By::login;
        decided_.emplace_back("name"); // The saved options are found by it.
    }
    void warn(std::string warning) { options_.warnings.push_back(std::move(warning)); }

    /// Applies the settings of a file that are valid, and returns an error message for each of the others.
    std::vector<std::string> read(const store::Path& file) {
        std::vector<std::string> errors;
        const std::size_t earlier_bindings = bindings_.size();
        for (const Setting& setting : store::read_settings(file)) {
            const std::string place =
                concat(file.string(), ", line ", setting.line, ": ", setting.name, ": ");
            try {
                if (setting.name == "rules")
                    warn(place + "new runs are always of the newest rules, so you can delete this line");
                else if (setting.name.starts_with("keys."))
                    bind(setting, std::span{bindings_}.subspan(earlier_bindings));
                else
                    apply(setting);
            } catch (const UsageError& error) {
                errors.push_back(place + error.what());
            }
        }
        return errors;
    }

    Options finish() {
        // The bindings that were read first are made last, so that they take their keys from the others.
        std::ranges::reverse(bindings_);
        for (const auto& [command, keys] : bindings_)
            options_.settings.keys.take(command, keys);
        settle(options_.scores);
        settle(options_.bot);
        settle_scores();
        if (!is_given("opponent") && options_.duel.opponent == journal::Opponent::visitor)
            options_.duel = {}; // Only a host has visitors, and it reads no settings file.
        return std::move(options_);
    }

private:
    struct Binding {
        ui::Command command;
        std::u32string keys;
    };

    bool is_given(std::string_view name) const { return std::ranges::count(given_, name) > 0; }

    void bind(const Setting& setting, std::span<const Binding> same_file) {
        const auto command = ui::command_named(setting.name.substr(setting.name.find('.') + 1));
        if (!command)
            throw UsageError("there is no such command; man brough lists them");
        for (const std::string& value : setting.values)
            if (cells_in(value) != 1)
                throw UsageError(quote(value), R"( is not one key; write "w", or ["w", "k"] for several)");
        ui::Keymap alone;
        alone.bind(*command, characters_of(join(setting.values, "")));
        for (const auto& [other, keys] : same_file)
            if (const std::size_t at = keys.find_first_of(alone.keys(*command)); at != std::u32string::npos)
                throw UsageError("the key ", quote(to_utf8(keys[at])), " is bound to both ", row(other).name,
                                 " and ", row(*command).name);
        if (std::ranges::count(bindings_, *command, &Binding::command) == 0)
            bindings_.push_back({*command, alone.keys(*command)});
    }

    void apply(const Setting& setting) {
        const std::size_t dot = setting.name.rfind('.');
        const std::string name = setting.name.substr(dot + 1);
        std::string command = setting.name.substr(0, dot == std::string::npos ? 0 : dot);
        std::ranges::replace(command, '.', ' ');
        const auto table = option_table();
        const auto option = std::ranges::find_if(
            table, [&](const Option& each) { return each.name == name && each.belongs_to(command); });
        if (option == table.end() || name == "config")
            throw UsageError("there is no such setting; man brough lists them");
        if (setting.values.size() != 1)
            throw UsageError("it takes one value, in quotes if it has spaces");
        std::string value =
            option->is_number() || setting.spelled.empty() ? setting.values[0] : setting.spelled;
        if (option->value.empty())
            value = lower(value);
        if (option->value.empty() && value != "true" && value != "false")
            throw UsageError(quote(setting.values[0]), " is not true or false");
        const bool kept = (command.empty() || command == command_.words) &&
                          std::ranges::count(decided_, subject_of(name)) == 0 &&
                          std::ranges::none_of(in_force_, [&](std::string_view other) {
                              return clash(command_, other, name);
                          });
        Options unused; // A setting that is not kept is still checked.
        option->set(kept ? options_ : unused, value);
        if (kept)
            decided_.push_back(subject_of(option->name));
        if (kept && value != "false")
            in_force_.push_back(option->name);
    }

    // Where two values do not go together, these drop the one that came from a file.

    void settle(Course& course) const {
        if (course.tier.value_or(0) == 0 || !course.mode || row(*course.mode).has_tiers)
            return;
        if (is_given("tier") && is_given("mode"))
            throw UsageError("--tier does not go with the ", name(*course.mode));
        is_given("tier") ? course.mode.reset() : course.tier.reset();
    }

    void settle_scores() {
        ScoresOptions& scores = options_.scores;
        if (scores.since && scores.until && scores.since > scores.until) {
            if (is_given("since") && is_given("until"))
                throw UsageError("--since is after --until");
            (is_given("until") ? scores.since : scores.until).reset();
        }
        if (is_given("day") && !is_given("seed"))
            options_.seed.reset();
        if (is_given("seed") && !is_given("day"))
            scores.day.reset();
    }

    const Subcommand& command_;
    std::vector<std::string_view> given_;    ///< The options on the command line.
    std::vector<std::string_view> in_force_; ///< Those, and the settings that were kept and are not false.
    std::vector<std::string_view> decided_;
    std::vector<Binding> bindings_;
    Options options_;
};

} // namespace

bool answers_by_itself(const Arguments& arguments) {
    if (arguments.wants_version || arguments.wants_help)
        print(arguments.wants_version ? concat("brough ", version, '\n') : help_for(*arguments.command));
    return arguments.wants_version || arguments.wants_help;
}

Options options_from(const Arguments& arguments, SettingsFile settings_file, const SavedOptions& saved) {
    OptionReader reader{arguments};
    const Options& options = reader.so_far();
    for (const auto& [option, value] : arguments.options)
        if (!option->goes_with(*arguments.command))
            throw option->name == "rules"
                ? UsageError("--rules goes only with scores, bot and bench; new runs are of the newest rules")
                : UsageError("--", option->name, " does not go with ", arguments.command->words);

    if (settings_file == SettingsFile::read && arguments.command->words != "host session" &&
        (options.config || store::is_present(default_settings_file()))) {
        try {
            if (const auto errors = reader.read(options.config.value_or(default_settings_file()));
                !errors.empty())
                throw Error(errors.front());
        } catch (const Error& error) {
            throw UsageError(error.what());
        }
    }
    reader.settle_defaults();
    const store::Path file = saved(options);
    try {
        for (std::string& error : store::is_present(file) ? reader.read(file) : std::vector<std::string>{})
            reader.warn(std::move(error));
    } catch (const Error& error) {
        reader.warn(error.what());
    }
    return reader.finish();
}

} // namespace brough::cli
