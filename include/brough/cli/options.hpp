#pragma once

#include "brough/host/server.hpp"
#include "brough/journal/header.hpp"
#include "brough/puzzle/theme.hpp"
#include "brough/ui/shell/settings.hpp"

#include <optional>
#include <string>
#include <vector>

namespace brough::cli {

inline constexpr std::string_view version = "1.2.0";

enum class Colour : std::uint8_t { automatic, always, never };

constexpr auto names_of(Colour /*tag*/) {
    return std::array{"auto", "always", "never"};
}

enum class Output : std::uint8_t { text, json, xlogfile };

/// The combined result of the command line and the settings files.
struct Options {
    /// The subcommand's words, as in "host serve". It is empty if there is none.
    std::string command;

    ui::Settings settings;
    store::Path data_dir;
    bool data_dir_given = false;
    std::optional<store::Path> config;
    Colour colour = Colour::automatic;
    bool plain = false;

    std::optional<GameSeed> seed;
    std::optional<int> tier;
    bool course_given = false; ///< The command line names a game or a tier.
    bool gauntlet = false;     ///< It chooses the gauntlet's daily.
    journal::Mode mode = journal::Mode::dungeon;
    journal::Opponent opponent = journal::Opponent::normal;
    std::optional<std::string> day;
    std::optional<std::string> since;
    std::optional<std::string> until;
    Output output = Output::text;
    bool rebuild = false;
    bool daily = false; ///< It chooses today's puzzle.
    bool failed = false;
    bool themes = false;
    std::optional<puzzle::Theme> practise;
    bool list = false;
    std::vector<std::string> operands;
    std::string export_to;
    std::optional<int> games;
    int turns = 1'000'000;

    /// Returns the version of the rules given on the command line. That version is used exactly or refused,
    /// whereas one in the settings file is only an upper limit.
    std::optional<int> exact_rules() const { return settings.rules_for_all ? settings.rules : std::nullopt; }

    host::ServerOptions server;
    bool print_config = false;
    std::vector<std::string> warnings; ///< The errors in the options that were saved by the game.
};

/// Whether to read the user's own settings file. A visitor to a host has none.
enum class SettingsFile : std::uint8_t { read, ignore };

/// The arguments overrule the settings file, which overrules the choices that the player made in the game.
/// Returns nothing after printing help, the version or completions. Throws UsageError.
std::optional<Options> parse(std::vector<std::string> words, SettingsFile settings_file);

} // namespace brough::cli
