#pragma once

#include "brough/host/server.hpp"
#include "brough/journal/header.hpp"
#include "brough/ui/shell/settings.hpp"

#include <optional>
#include <string>
#include <vector>

namespace brough::cli {

inline constexpr std::string_view version = "1.0.0";

enum class Colour : std::uint8_t { automatic, always, never };

constexpr auto names_of(Colour /*tag*/) {
    return std::array{"auto", "always", "never"};
}

/// Everything that the command line and the settings files have to say.
struct Options {
    /// The subcommand's words, as in "host serve"; empty for none.
    std::string command;

    ui::Settings settings;
    store::Path data_dir;
    Colour colour = Colour::automatic;
    bool plain = false;

    std::optional<Seed> seed;
    journal::Mode mode = journal::Mode::dungeon;
    journal::Opponent opponent = journal::Opponent::normal;
    std::optional<std::string> day;
    bool json = false;
    bool xlogfile = false;
    bool rebuild = false;
    std::vector<std::string> operands; ///< Files, or a run, or a name.
    std::string export_to;
    std::optional<int> games;
    int turns = 1'000'000;

    host::ServerOptions server;
    bool print_config = false;
};

/// Whether to read the user's own settings file. A visitor to a host has none.
enum class SettingsFile : std::uint8_t { read, ignore };

/// Reads the arguments, then the settings file, then the choices that the player made in the game;
/// the first to set an option wins. Returns nothing after printing help or the version. Throws
/// UsageError.
std::optional<Options> parse(std::vector<std::string> arguments, SettingsFile settings_file);

} // namespace brough::cli
