// The only file that includes CLI11, which is slow to compile.

#include "brough/cli/environment.hpp"
#include "brough/cli/options.hpp"
#include "brough/core/error.hpp"
#include "brough/core/text.hpp"
#include "brough/core/unicode.hpp"
#include "brough/store/layout.hpp"

#include <algorithm>
#include <sstream>

#include <CLI/CLI.hpp>

namespace brough::cli {
namespace {

constexpr std::size_t largest_settings_file = 64 << 10;

constexpr const char* examples = R"(Examples:
  brough                       the menu
  brough --seed 42             the dungeon on seed 42, at once
  brough learn                 eight short lessons
  brough duel --opponent hard  a tank duel with the best computer
  brough replay                watch your last run
  printf dddw | brough --seed 1

The options above work before or after a command. The manual is: man brough)";

Seed seed_from(const std::string& text) {
    const auto seed = parse_decimal<Seed>(text);
    if (!seed)
        throw UsageError(quote(text), " is not a seed: use a decimal number from 0 to 18446744073709551615");
    return *seed;
}

auto number_up_to(int most) {
    return [most](const std::string& text) {
        const auto number = parse_decimal<int>(text);
        if (!number || *number < 1 || *number > most)
            throw UsageError(quote(text), " is not a number from 1 to ", most);
        return *number;
    };
}

/// Reads one of an enum's names, up to `last`.
template <typename Enum>
auto one_of(Enum last) {
    return [last](const std::string& text) {
        const auto value = named<Enum>(lower(text));
        constexpr auto names = names_of(Enum{});
        if (!value || *value > last)
            throw UsageError(quote(text), " is not one of ",
                             join(std::span{names}.first(static_cast<std::size_t>(last) + 1), ", "));
        return *value;
    };
}

auto text_that(bool (*fits)(std::string_view), std::string_view rule) {
    return [=](const std::string& text) {
        if (!fits(text))
            throw UsageError(quote(text), " will not do: ", rule);
        return text;
    };
}

std::string some_text(const std::string& text) {
    if (text.empty())
        throw UsageError("it cannot be empty");
    return text;
}

store::Path some_path(const std::string& text) {
    return expand_home(some_text(text));
}

/// Every value is taken as text and read by us: CLI11 would take -1 or 0x10 for a number.
template <typename Target, typename Read>
void add_value(CLI::App& app, const std::string& name, const char* type, Target& target, Read read,
               const std::string& help) {
    const std::function<void(const std::string&)> store = [name, &target, read](const std::string& text) {
        try {
            target = read(text);
        } catch (const UsageError& error) {
            throw UsageError(name, ": ", error.what());
        }
    };
    app.add_option_function<std::string>(name, store, help)
        ->type_name(type)
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
}

class Parser {
public:
    Parser() {
        app_.fallthrough()->require_subcommand(0, 1)->footer(examples);
        app_.set_help_flag("-h,--help", "Print this help");
        app_.set_version_flag("--version", concat("brough ", version), "Print the version");
        add_common_options();
        add_game_commands();
        add_tool_commands();
        add_host_commands();
    }

    std::optional<Options> parse(std::vector<std::string> arguments, SettingsFile settings_file) {
        options_.settings.name = default_player();
        options_.data_dir = default_data_dir();
        if (!read_arguments(std::move(arguments)))
            return std::nullopt;
        if (settings_file == SettingsFile::read && options_.command != "host session" &&
            (config_ || store::is_present(default_settings_file())))
            read_settings(config_.value_or(default_settings_file()));
        read_preferences();
        return options_;
    }

private:
    void add_common_options() {
        ui::Settings& settings = options_.settings;
        add_value(app_, "--seed", "N", options_.seed, seed_from, "Play on seed N, from 0 to 2^64-1");
        add_value(app_, "--rules", "N", settings.rules,
                  number_up_to(journal::newest_rules(journal::Mode::dungeon)),
                  "Deal that seed by an older version of the rules");
        add_value(app_, "--name", "NAME", settings.name,
                  text_that(journal::is_player_name,
                            "a name is 1 to 32 bytes, with no control character and no space at either end"),
                  "Your name on the boards");
        add_value(app_, "--data-dir", "DIR", options_.data_dir, some_path, "Where runs and scores are kept");
        add_value(app_, "--config", "FILE", config_, some_path, "The settings file");
        add_value(app_, "--color", "WHEN", options_.colour, one_of(Colour::never), "auto, always or never");
        add_value(app_, "--theme", "NAME", settings.theme, one_of(view::Theme::mono),
                  "default, dark, light, colorblind or mono");
        app_.add_flag("--plain", options_.plain, "Play line by line, as for a screen reader");
        add_switch("animation", settings.animation, "Do not flash hits and spells");
        add_switch("danger", settings.danger, "Do not mark the moves that could hurt");
        add_switch("confirm", settings.confirm, "Do not ask before a move that could kill");
        add_switch("mouse", settings.mouse, "Leave the mouse for selecting text");
    }

    /// Something that is on unless `--no-NAME` is given. `--NAME` overrules a settings file.
    void add_switch(const std::string& name, bool& on, const std::string& help) {
        app_.add_flag_function(
            "--no-" + name, [&on](std::int64_t count) { on = count <= 0; }, help);
        app_.add_flag("--" + name, on)->group("");
    }

    static CLI::App& add_command(CLI::App& parent, const std::string& name, const std::string& help) {
        return *parent.add_subcommand(name, help)
                    ->group("Commands")
                    ->footer("For the options that every command takes, see: brough --help");
    }

    void add_operand(CLI::App& command, const std::string& name, const std::string& help) {
        const std::function<void(const std::string&)> store = [this](const std::string& text) {
            options_.operands = {text};
        };
        command.add_option_function<std::string>(name, store, help)->type_name("");
    }

    void add_game_commands() {
        add_command(app_, "daily", "Play today's seed; the first attempt is ranked");
        add_command(app_, "learn", "Take eight short lessons");
        add_command(app_, "chase", "Outlast the hunters");
        CLI::App& duel = add_command(app_, "duel", "Fight a tank duel");
        add_value(duel, "--opponent", "WHO", options_.opponent, one_of(journal::Opponent::visitor),
                  "easy, normal, hard, keyboard, or on a host, visitor");
        duel.add_flag("--debug", options_.settings.debug, "Show frames a second and time a frame");

        CLI::App& scores = add_command(app_, "scores", "Show the boards and your statistics");
        add_value(scores, "--mode", "GAME", options_.mode, one_of(journal::Mode::duel),
                  "dungeon, chase or duel");
        add_value(scores, "--day", "DATE", options_.day,
                  text_that(journal::is_day, "write a date as 2026-12-25"),
                  "Rank one daily in depth, as --seed does a seed");
        auto* json = scores.add_flag("--json", options_.json, "Print JSON");
        scores.add_flag("--xlogfile", options_.xlogfile, "Print every run as a NetHack xlogfile line")
            ->excludes(json);
        scores.add_flag("--rebuild", options_.rebuild, "Remake the database from the journals");

        CLI::App& replay = add_command(app_, "replay", "Watch a run again");
        add_operand(replay, "RUN", "A journal file or a run's id; your last run by default");
        add_value(replay, "--export", "TO", options_.export_to, some_text,
                  "Write FILE.cast or FILE.ttyrec; asciicast or ttyrec to print it");
        add_operand(add_command(app_, "review", "See where a run was lost"), "RUN",
                    "A journal file or a run's id; your last run by default");
        add_operand(add_command(app_, "watch", "Watch a run that is being played"), "RUN",
                    "A run's id; a list by default");
    }

    void add_tool_commands() {
        CLI::App& verify = add_command(app_, "verify", "Check journals by replaying them");
        verify.add_option("FILE", options_.operands, "Journals")->required()->type_name("");
        verify.add_flag("--json", options_.json, "Print JSON, one object a line");

        CLI::App& bot = add_command(app_, "bot", "Watch the bot play");
        add_value(bot, "--mode", "GAME", options_.mode, one_of(journal::Mode::chase), "dungeon or chase");
        add_value(bot, "--games", "N", options_.games, number_up_to(1'000'000),
                  "Play N seeds from --seed up, without a screen");
        bot.add_flag("--json", options_.json, "Print JSON, without a screen");

        add_command(app_, "engine", "Serve the rules as JSON lines; see man brough-engine");
        CLI::App& bench = add_command(app_, "bench", "Time the rules on random play");
        add_value(bench, "--turns", "N", options_.turns, number_up_to(2'000'000'000),
                  "Turns to play (1000000)");
        bench.add_flag("--json", options_.json, "Print JSON");
    }

    void add_host_commands() {
        host::ServerOptions& server = options_.server;
        CLI::App& host =
            *add_command(app_, "host", "Run a public ssh host; see man brough-host").require_subcommand(1);
        CLI::App& serve = add_command(host, "serve", "Run the host in the foreground");
        add_value(serve, "--user", "NAME", server.user, some_text, "The account that games run as");
        add_value(serve, "--port", "P", server.port, number_up_to(65535), "The port (2222)");
        add_value(serve, "--listen", "ADDRESS", server.listen, some_text, "The address (127.0.0.1)");
        add_value(serve, "--guest-user", "NAME", server.guest_user, some_text,
                  "An account for visitors with no key");
        serve.add_flag("--print-config", options_.print_config, "Print the sshd configuration and stop");
        for (CLI::App* command :
             {&serve, add_command(host, "session", "Serve one visitor; sshd runs this").group("")}) {
            add_value(*command, "--max-players", "N", server.limits.players, number_up_to(10'000),
                      "Visitors at once (200)");
            add_value(*command, "--max-connections", "N", server.limits.connections, number_up_to(10'000),
                      "Connections for one key (3)");
            add_value(*command, "--idle-seconds", "N", server.limits.idle_seconds, number_up_to(1'000'000),
                      "Time allowed after the last key (1800)");
            add_value(*command, "--max-runs", "N", server.limits.runs, number_up_to(1'000'000'000),
                      "Runs stored for one player (10000)");
        }
        CLI::App& remove = add_command(host, "remove", "Delete a player, with their runs and scores");
        add_operand(remove, "NAME", "The player");
        remove.get_option("NAME")->required();
    }

    /// False if help or the version was asked for, and printed.
    bool read_arguments(std::vector<std::string> arguments) {
        // CLI11 would give an option with nothing after its = the next argument instead.
        for (const std::string& argument : arguments)
            if (argument.starts_with("--") && argument.find('=') == argument.size() - 1)
                throw UsageError(argument.substr(0, argument.size() - 1), " needs a value");
        std::ranges::reverse(arguments);
        try {
            app_.parse(arguments);
        } catch (const CLI::ParseError& error) {
            if (error.get_exit_code() != 0)
                throw UsageError(error.what(), "; see brough --help");
            app_.exit(error);
            return false;
        }
        for (const CLI::App* command = &app_; !command->get_subcommands({}).empty();) {
            const auto chosen = command->get_subcommands();
            if (chosen.empty())
                break;
            command = chosen.front();
            options_.command += concat(options_.command.empty() ? "" : " ", command->get_name());
        }
        constexpr std::array seeded{"", "chase", "duel", "bot", "bench", "scores"};
        if (options_.seed && std::ranges::find(seeded, options_.command) == seeded.end())
            throw UsageError("--seed does not go with ", options_.command);
        return true;
    }

    void read_settings(const store::Path& path) {
        std::string setting;
        try {
            std::istringstream text{tidied(store::read_file(path, largest_settings_file))};
            ui::Keymap keys;
            for (const CLI::ConfigItem& item : CLI::ConfigTOML{}.from_config(text)) {
                setting = lower(item.fullname());
                std::ranges::replace(setting, '_', '-');
                if (setting.starts_with("keys.") && !is_section_mark(item))
                    bind(keys, setting.substr(setting.find('.') + 1), item.inputs);
                else if (!is_section_mark(item))
                    apply(setting, item.inputs);
            }
            setting.clear();
            keys.check();
            if (options_.settings.keys == ui::Keymap{})
                options_.settings.keys = keys;
        } catch (const Error& error) {
            const std::string_view cause = error.what();
            if (cause.find(path.string()) != std::string_view::npos)
                throw UsageError(cause);
            throw UsageError(path.string(), ": ",
                             setting.empty() || cause.starts_with("--") ? "" : setting + ": ",
                             cause.substr(cause.starts_with("--") ? 2 : 0));
        }
    }

    /// The game wrote these itself, and writes them anew at the next change, so damage loses nothing.
    void read_preferences() {
        try {
            if (const auto path = store::Layout{options_.data_dir}.preferences(options_.settings.name);
                store::is_present(path))
                read_settings(path);
        } catch (const UsageError&) {
            return;
        }
    }

    static bool is_section_mark(const CLI::ConfigItem& item) {
        return item.name == "++" || item.name == "--";
    }

    /// Evens out what CLI11 would stumble on: a BOM, bare CRs, and anything around a section's name.
    static std::string tidied(std::string_view text) {
        if (text.find('\0') != std::string_view::npos)
            throw UsageError("it is not plain text; save it as UTF-8");
        std::string lines{without_bom(text)};
        std::ranges::replace(lines, '\r', '\n');
        std::string tidy;
        for (const std::string_view raw : split(lines, '\n')) {
            const std::string_view line = trim(raw);
            const std::size_t end = line.find(']');
            if (line.starts_with('[') && end != std::string_view::npos)
                tidy += concat('[', trim(line.substr(1, end - 1)), "]\n");
            else if (line.find('=') != std::string_view::npos)
                tidy += concat(line, '\n');
            else if (!line.empty() && !line.starts_with('#'))
                throw UsageError(quote(line), " is not of the form name = value");
        }
        return tidy;
    }

    static void bind(ui::Keymap& keys, const std::string& name, const std::vector<std::string>& values) {
        const auto command = ui::command_named(name);
        if (!command)
            throw UsageError("there is no such command; man brough lists them");
        for (const std::string& value : values)
            if (characters_of(value).size() != 1)
                throw UsageError(quote(value), R"( is not one key; write "w", or ["w", "k"] for several)");
        keys.bind(*command, characters_of(join(values, "")));
    }

    void apply(const std::string& setting, const std::vector<std::string>& values) {
        const auto words = split(setting, '.');
        CLI::App* command = &app_;
        for (auto word = words.begin(); word + 1 != words.end() && command != nullptr; ++word) {
            const auto found =
                command->get_subcommands([&](CLI::App* each) { return each->get_name() == *word; });
            command = found.empty() ? nullptr : found.front();
        }
        const std::string name{words.back()};
        CLI::Option* option = command == nullptr ? nullptr : command->get_option_no_throw("--" + name);
        if (option == nullptr || name == "config" || name == "help" || name == "version")
            throw UsageError("there is no such setting; man brough lists them");
        if (values.size() != 1)
            throw UsageError("it takes one value, in quotes if it has spaces");
        const bool is_flag = option->get_expected_min() == 0;
        if (is_flag && lower(values[0]) != "true" && lower(values[0]) != "false")
            throw UsageError(quote(values[0]), " is not true or false");

        // A setting that is overruled, or is for another command, is checked but then undone.
        const CLI::Option* twin =
            command->get_option_no_throw(name.starts_with("no-") ? "--" + name.substr(3) : "--no-" + name);
        const bool overruled =
            option->count() > 0 || (twin != nullptr && twin->count() > 0) || !command->parsed();
        const Options before = options_;
        option->clear();
        option->add_result(is_flag ? lower(values[0]) : values[0])->run_callback();
        if (overruled)
            options_ = before;
    }

    CLI::App app_{"A short roguelike: six levels, five monsters, fifteen spells, no waiting.", "brough"};
    Options options_;
    std::optional<store::Path> config_;
};

} // namespace

std::optional<Options> parse(std::vector<std::string> arguments, SettingsFile settings_file) {
    return Parser{}.parse(std::move(arguments), settings_file);
}

} // namespace brough::cli
