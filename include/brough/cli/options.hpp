#pragma once

#include "brough/host/server.hpp"
#include "brough/journal/header.hpp"
#include "brough/puzzle/theme.hpp"
#include "brough/store/folder.hpp"
#include "brough/ui/shell/settings.hpp"

#include <optional>
#include <string>
#include <vector>

namespace brough::cli {

inline constexpr std::string_view version = "2.1.0";

struct Subcommand;

enum class Colour : std::uint8_t { automatic, always, never };

constexpr auto names_of(Colour /*tag*/) {
    return std::array{"auto", "always", "never"};
}

// Each of these holds the options of one command.

struct GauntletOptions {
    std::optional<int> tier;
};

struct DailyOptions {
    bool gauntlet = false;
};

struct DuelOptions {
    journal::Opponent opponent = journal::Opponent::normal;
};

struct PuzzleOptions {
    bool daily = false;
    bool list = false;
    bool themes = false;
    bool failed = false;
    bool easier = false;
    bool harder = false;
    std::optional<puzzle::Theme> practise;
};

/// The game, tier and version of the rules that a command ranks or measures. Each may be left open.
struct Course {
    std::optional<journal::Mode> mode;
    std::optional<int> tier;
    std::optional<int> rules;
};

struct ScoresOptions : Course {
    std::optional<std::string> day;
    std::optional<std::string> since;
    std::optional<std::string> until;
    bool xlogfile = false;
    bool rebuild = false;
};

struct BotOptions : Course {
    std::optional<int> games;
};

struct BenchOptions : Course {
    int turns = 1'000'000;
};

struct ReplayOptions {
    std::string export_to;
};

struct JournalOptions {
    bool code = false;
};

struct ScheduleOptions {
    std::string at;
    std::optional<std::chrono::seconds> length;
    int tier = 0;
    bool weekly = false;
};

struct HostOptions : host::ServerOptions {
    bool print_config = false;
};

/// The combined result of the command line and the settings files.
struct Options {
    const Subcommand* command = nullptr;
    std::vector<std::string> operands;
    store::Identity player;
    ui::Settings settings;
    store::Path data_dir;
    bool data_dir_given = false;
    std::optional<store::Path> config;
    Colour colour = Colour::automatic;
    bool plain = false;
    bool json = false;
    std::optional<GameSeed> seed;

    GauntletOptions gauntlet;
    DailyOptions daily;
    DuelOptions duel;
    PuzzleOptions puzzle;
    ScoresOptions scores;
    BotOptions bot;
    BenchOptions bench;
    ReplayOptions replay;
    JournalOptions journal;
    HostOptions host;
    ScheduleOptions schedule;
    std::vector<std::string> warnings; ///< Each is about a setting that was left out.
};

} // namespace brough::cli
