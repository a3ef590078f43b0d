#include "brough/cli/grammar.hpp"

#include "brough/bot/dungeon/rivals.hpp"
#include "brough/cli/commands.hpp"
#include "brough/cli/environment.hpp"
#include "brough/cli/times.hpp"
#include "brough/core/error.hpp"
#include "brough/core/text.hpp"
#include "brough/dungeon/limits.hpp"

#include <algorithm>

namespace brough::cli {
namespace {

using Operands = Subcommand::Operands;
using enum Access;
using Text = const std::string&;
using journal::Mode;

int number_in(Text text, int least, int most) {
    const auto number = parse_decimal<int>(text);
    if (!number || *number < least || *number > most)
        throw UsageError(quote(text), " is not a number from ", least, " to ", most);
    return *number;
}

/// Parses one of an enum's names. The values after `last` are refused.
template <typename Enum>
Enum one_of(Text text, Enum last) {
    const auto value = named<Enum>(lower(text));
    constexpr auto names = names_of(Enum{});
    if (!value || *value > last)
        throw UsageError(quote(text), " is not one of ",
                         join(std::span{names}.first(static_cast<std::size_t>(last) + 1), ", "));
    return *value;
}

puzzle::Theme theme_in(Text text) {
    if (const auto theme = puzzle::theme_named(lower(text)))
        return *theme;
    std::vector<std::string_view> words;
    words.reserve(puzzle::themes.size());
    for (const puzzle::Theme theme : puzzle::themes)
        words.push_back(row(theme).word);
    throw UsageError(quote(text), " is not one of ", join(words, ", "));
}

std::optional<int> rival_in(Text text) {
    const std::string word = lower(text);
    if (word == "nearest" || word == "none")
        return word == "none" ? std::optional{0} : std::nullopt;
    for (const bot::Rival& rival : bot::rivals())
        if (parse_decimal<int>(word) == rival.number || word == lower(rival.name))
            return rival.number;
    throw UsageError(quote(text), " is not nearest, none, a rival's name, or a number from 1 to ",
                     bot::rivals().size());
}

std::string text_that(Text text, bool (*fits)(std::string_view), std::string_view rule) {
    if (!fits(text))
        throw UsageError(quote(text), " will not do: ", rule);
    return text;
}

std::string some_text(Text text) {
    if (text.empty())
        throw UsageError("it cannot be empty");
    return text;
}

/// Returns a member of a member, and so on, of the options.
template <auto... Path>
auto& member(Options& options) {
    return (options.*....*Path);
}

template <auto... Path>
void set_flag(Options& options, Text text) {
    member<Path...>(options) = text == "true";
}

template <bool ui::Settings::*Flag, bool On = true>
void set_switch(Options& options, Text text) {
    options.settings.*Flag = (text == "true") == On;
}

template <int Least, int Most, auto... Path>
void set_number(Options& options, Text text) {
    member<Path...>(options) = number_in(text, Least, Most);
}

template <auto... Path>
void set_text(Options& options, Text text) {
    member<Path...>(options) = some_text(text);
}

template <auto Day>
void set_day(Options& options, Text text) {
    options.scores.*Day = text_that(text, journal::is_day, "write a date as 2026-12-25");
}

template <int host::Limits::*Limit, int Most>
void set_limit(Options& options, Text text) {
    options.host.limits.*Limit = number_in(text, 1, Most);
}

template <auto Command>
constexpr Option tier_of(std::string_view command) {
    return {command,
            "tier",
            "N",
            "A tier of the gauntlet; 0 is the classic dungeon",
            set_number<0, dungeon::last_tier, Command, &Course::tier>,
            visitors,
            "1 2 3 4 5 6 7 8 9 10"};
}

bool always(const Options& /*options*/) {
    return true;
}

constexpr std::string_view a_run = "A journal file, a code or a run's id; your last run by default";
constexpr std::string_view hosting = "host serve,host session";

// clang-format off
constexpr std::array subcommand_rows{
    Subcommand{.words = "", .help = "A short roguelike, in which you race a rival for gold through six levels.",
               .run = play, .access = visitors, .takes = "seed"},
    Subcommand{.words = "gauntlet", .help = "Play the dungeon with omens, boons and a guardian",
               .run = play_gauntlet, .access = visitors, .takes = "seed"},
    Subcommand{"daily", "Play today's seed; the first attempt is ranked", play_daily, visitors},
    Subcommand{"race", "Race someone's run, on its seed and tier", race, visitors,
               Operands::any, "RUN", "A code, a journal file or a run's id; by default it asks for a code"},
    Subcommand{.words = "rivals", .help = "List the computer players that you race",
               .run = list_rivals, .access = visitors, .prints = always},
    Subcommand{"learn", "Take eleven short lessons", learn, visitors},
    Subcommand{"puzzle", "Solve a proved position", solve_puzzle, visitors,
               Operands::optional, "ID", "A puzzle's number; by default one near your rating", "",
               [](const Options& options) { return options.puzzle.list; }},
    Subcommand{.words = "chase", .help = "Outlast the hunters", .run = play_chase, .access = visitors, .takes = "seed"},
    Subcommand{.words = "duel", .help = "Fight a tank duel", .run = play_duel, .access = visitors, .takes = "seed"},
    Subcommand{"scores", "Show the boards and your statistics", scores, visitors,
               Operands::optional, "NAME", "Show this player's rank, bests and latest runs instead", "seed rules",
               [](const Options& options) { return !has_screen(options); }},
    Subcommand{"replay", "Watch a run again", replay, visitors, Operands::any, "RUN", a_run},
    Subcommand{"journal", "Print a run's journal", print_journal, visitors, Operands::any, "RUN", a_run, "", always},
    Subcommand{"review", "See where a run was lost", review, visitors, Operands::any, "RUN", a_run},
    Subcommand{"insights", "See your trend and your worst habit, and drill it", insights, visitors,
               Operands::optional, "NAME", "Another player's instead"},
    Subcommand{"watch", "Watch a run that is being played", watch, visitors,
               Operands::optional, "RUN", "A run's id; a list by default"},
    Subcommand{"verify", "Check journals by replaying them", verify, local, Operands::some, "FILE", "Journals"},
    Subcommand{.words = "bot", .help = "Watch the bot play", .run = watch_bot, .takes = "seed rules"},
    Subcommand{"engine", "Serve the rules as JSON lines; see man brough-engine", serve_engine},
    Subcommand{.words = "bench", .help = "Time the rules on random play", .run = bench, .takes = "seed rules"},

    Subcommand{"asciicast", "", print_recording, only_visitors, Operands::any, "RUN", a_run, "", always},
    Subcommand{"ttyrec", "", print_recording, only_visitors, Operands::any, "RUN", a_run, "", always},
    Subcommand{.words = "club", .help = "", .run = club, .access = only_visitors,
               .prints = [](const Options& options) { return !has_screen(options); }},
    Subcommand{"keys", "", manage_keys, only_visitors, Operands::any, "add | drop FINGERPRINT", "", "", always},
    Subcommand{.words = "help", .help = "", .run = help_visitor, .access = only_visitors, .prints = always},

    Subcommand{"host", "Run a public ssh host; see man brough-host"},
    Subcommand{"host serve", "Run the host in the foreground", host_serve, invoker},
    Subcommand{"host session", "", host_session, operators}, // sshd runs this for each visitor.
    Subcommand{"host who", "List who is connected", host_who, operators,
               Operands::optional, "NAME", "Only this player"},
    Subcommand{"host players", "List every name, with its keys and any ban", host_players, operators},
    Subcommand{"host club", "Print the ladders, the month's table and the races' standings", club, operators},
    Subcommand{"host say", "Show a line to everyone who is connected", host_say, operators,
               Operands::some, "TEXT", "Up to 200 bytes"},
    Subcommand{"host strike", "Take a run off the boards", host_strike, operators,
               Operands::one, "RUN", "The run's id"},
    Subcommand{"host unstrike", "Put it back", host_unstrike, operators, Operands::one, "RUN", "The run's id"},
    Subcommand{"host kick", "Close a player's connections", host_kick, operators,
               Operands::one, "NAME", "The player"},
    Subcommand{"host ban", "Keep all of a player's keys out", host_ban, operators,
               Operands::one, "NAME", "The player"},
    Subcommand{"host unban", "Let them in again", host_unban, operators, Operands::one, "NAME", "The player"},
    Subcommand{"host rename", "Change a player's name everywhere", host_rename, operators,
               Operands::two, "NAME NEW", "The player, and the new name"},
    Subcommand{"host attach", "Add a key to a player", host_attach, operators,
               Operands::two, "NAME KEY", "The player, and a public key's file or fingerprint"},
    Subcommand{"host remove", "Delete a player, with their runs and scores", host_remove, operators,
               Operands::one, "NAME", "The player"},
    Subcommand{"host backup", "Write the whole host to one file, at any time", host_backup, operators,
               Operands::one, "FILE", "The file, such as brough.tar.gz"},
    Subcommand{"host restore", "Bring a stopped host back from such a file", host_restore, invoker,
               Operands::one, "FILE", "The backup"},
    Subcommand{"host race", "Schedule races that any visitor can enter"},
    Subcommand{"host race add", "Schedule a race", host_race_add, operators,
               Operands::one, "NAME", "What visitors see it called"},
    Subcommand{"host race list", "List the scheduled races, with their standings", host_race_list, operators},
    Subcommand{"host race remove", "Call a race off", host_race_remove, operators,
               Operands::one, "NAME", "The race"},
};

constexpr std::array option_rows{
    Option{"", "seed", "N", "Play on seed N: a number, or a host's 32 digits",
           [](Options& o, Text text) { o.seed = journal::seed_in(text); }, visitors},
    Option{"", "rules", "N", "With scores, bot or bench: version N of the rules",
           [](Options& o, Text text) { o.scores.rules = o.bot.rules = o.bench.rules = number_in(text, 1, 99); },
           visitors},
    Option{"", "rival", "WHO", "Whom to race: 1 to 10, nearest or none",
           [](Options& o, Text text) { o.settings.rival = rival_in(text); }, visitors,
           "nearest none 1 2 3 4 5 6 7 8 9 10"},
    Option{"", "name", "NAME", "Your name on the boards",
           [](Options& o, Text text) {
               o.player.text = text_that(text, journal::is_player_name,
                   "a name is 1 to 32 bytes, with no control character and no space at either end");
           }},
    Option{"", "data-dir", "DIR", "Where runs and scores are kept",
           [](Options& o, Text text) {
               o.data_dir = expand_home(some_text(text));
               o.data_dir_given = true;
           }},
    Option{"", "config", "FILE", "The settings file",
           [](Options& o, Text text) { o.config = expand_home(some_text(text)); }},
    Option{"", "color", "WHEN", "auto, always or never",
           [](Options& o, Text text) { o.colour = one_of(text, Colour::never); },
           visitors, "auto always never"},
    Option{"", "theme", "NAME", "default, dark, light, colorblind or mono",
           [](Options& o, Text text) { o.settings.theme = one_of(text, view::Theme::mono); },
           visitors, "default dark light colorblind mono"},
    Option{"", "plain", "", "Play line by line, as for a screen reader", set_flag<&Options::plain>, visitors},
    Option{"", "no-animation", "", "Do not show turns beat by beat",
           set_switch<&ui::Settings::animation, false>, visitors},
    Option{"", "no-danger", "", "Do not mark the moves that could hurt",
           set_switch<&ui::Settings::danger, false>},
    Option{"", "no-ghost", "", "Do not mark where your rival was", set_switch<&ui::Settings::ghost, false>},
    Option{"", "no-confirm", "", "Do not ask before a move that could kill",
           set_switch<&ui::Settings::confirm, false>},
    Option{"", "no-mouse", "", "Leave the mouse for selecting text", set_switch<&ui::Settings::mouse, false>},
    Option{"", "animation", "", "", set_switch<&ui::Settings::animation>},
    Option{"", "danger", "", "", set_switch<&ui::Settings::danger>},
    Option{"", "ghost", "", "", set_switch<&ui::Settings::ghost>},
    Option{"", "confirm", "", "", set_switch<&ui::Settings::confirm>},
    Option{"", "mouse", "", "", set_switch<&ui::Settings::mouse>},

    Option{"gauntlet", "tier", "N", "From 1 to 10; by default the one above your rank",
           set_number<1, dungeon::last_tier, &Options::gauntlet, &GauntletOptions::tier>,
           visitors, "1 2 3 4 5 6 7 8 9 10"},
    tier_of<&Options::scores>("scores"),
    tier_of<&Options::bot>("bot"),
    tier_of<&Options::bench>("bench"),
    Option{"daily", "gauntlet", "", "The gauntlet's: tier 1 on Monday to 7 on Sunday",
           set_flag<&Options::daily, &DailyOptions::gauntlet>, visitors},
    Option{"puzzle", "daily", "", "Today's, the same for everyone",
           set_flag<&Options::puzzle, &PuzzleOptions::daily>,
           visitors},
    Option{"puzzle", "list", "", "Print a line for each puzzle",
           set_flag<&Options::puzzle, &PuzzleOptions::list>,
           visitors},
    Option{"puzzle", "themes", "", "Show your record in each theme",
           set_flag<&Options::puzzle, &PuzzleOptions::themes>, visitors},
    Option{"puzzle", "practise", "THEME", "Solve puzzles on one theme",
           [](Options& o, Text text) { o.puzzle.practise = theme_in(text); }, visitors,
           "guardian boon omen combination parity waiting aiming sacrifice choice timing order corridor detour "
           "stun lure distance"},
    Option{"puzzle", "failed", "", "Go through those that you failed",
           set_flag<&Options::puzzle, &PuzzleOptions::failed>, visitors},
    Option{"puzzle", "easier", "", "Deal those rated well below you",
           set_flag<&Options::puzzle, &PuzzleOptions::easier>, visitors},
    Option{"puzzle", "harder", "", "Deal those rated well above you",
           set_flag<&Options::puzzle, &PuzzleOptions::harder>, visitors},
    Option{"puzzle", "json", "", "Print JSON, without a screen", set_flag<&Options::json>, visitors},
    Option{"duel", "opponent", "WHO", "easy, normal, hard, keyboard, or on a host, visitor",
           [](Options& o, Text text) { o.duel.opponent = one_of(text, journal::Opponent::visitor); },
           visitors, "easy normal hard keyboard"},
    Option{"duel", "debug", "", "Show frames a second and time a frame", set_switch<&ui::Settings::debug>},
    Option{"scores", "mode", "GAME", "dungeon, chase or duel",
           [](Options& o, Text text) { o.scores.mode = one_of(text, Mode::duel); }, visitors, "dungeon chase duel"},
    Option{"scores", "day", "DATE", "Rank one daily in depth, as --seed does a seed",
           set_day<&ScoresOptions::day>,
           visitors},
    Option{"scores", "since", "DATE", "Rank each player's best run from that day on",
           set_day<&ScoresOptions::since>,
           visitors},
    Option{"scores", "until", "DATE", "The same, up to the end of that day", set_day<&ScoresOptions::until>,
           visitors},
    Option{"scores", "json", "", "Print JSON", set_flag<&Options::json>, visitors},
    Option{"scores", "xlogfile", "", "Print every run as a NetHack xlogfile line",
           set_flag<&Options::scores, &ScoresOptions::xlogfile>},
    Option{"scores", "rebuild", "", "Remake the database from the journals",
           set_flag<&Options::scores, &ScoresOptions::rebuild>},
    Option{"replay", "export", "TO", "Write FILE.cast or FILE.ttyrec; asciicast or ttyrec to print it",
           [](Options& o, Text text) { o.replay.export_to = expand_home(some_text(text)); }},
    Option{"journal", "code", "", "Print the run as one line, for a friend to race",
           set_flag<&Options::journal, &JournalOptions::code>, visitors},
    Option{"insights", "json", "", "Print JSON, without a screen", set_flag<&Options::json>, visitors},
    Option{"rivals", "json", "", "Print JSON", set_flag<&Options::json>, visitors},
    Option{"review", "json", "", "Print JSON, without a screen", set_flag<&Options::json>, visitors},
    Option{"verify", "json", "", "Print JSON, one object a line", set_flag<&Options::json>},
    Option{"bot", "mode", "GAME", "dungeon or chase",
           [](Options& o, Text text) { o.bot.mode = one_of(text, Mode::chase); }, local, "dungeon chase"},
    Option{"bot", "games", "N", "Play N seeds from --seed up, without a screen",
           set_number<1, 1'000'000, &Options::bot, &BotOptions::games>},
    Option{"bot", "json", "", "Print JSON, without a screen", set_flag<&Options::json>},
    Option{"bench", "turns", "N", "Turns to play (1000000)",
           set_number<1, 2'000'000'000, &Options::bench, &BenchOptions::turns>},
    Option{"bench", "json", "", "Print JSON", set_flag<&Options::json>},

    Option{"host race add", "at", "TIME", "When it opens, such as \"friday 7pm\" or now",
           set_text<&Options::schedule, &ScheduleOptions::at>},
    Option{"host race add", "for", "DURATION", "How long it stays open, such as 90m or 2 days",
           [](Options& o, Text text) { o.schedule.length = duration_in(text); }},
    Option{"host race add", "tier", "N", "A tier of the gauntlet; 0 is the classic dungeon",
           set_number<0, dungeon::last_tier, &Options::schedule, &ScheduleOptions::tier>},
    Option{"host race add", "every", "week", "Hold it again each week",
           [](Options& o, Text text) {
               text_that(text, [](std::string_view each) { return lower(each) == "week"; }, "only week is known");
               o.schedule.weekly = true;
           }, local, "week"},
    Option{"club,host club", "json", "", "Print JSON", set_flag<&Options::json>, visitors},
    Option{"host race list", "json", "", "Print JSON", set_flag<&Options::json>},
    Option{"host serve", "user", "NAME", "The account that games run as (play)",
           set_text<&Options::host, &HostOptions::user>},
    Option{"host serve", "port", "P", "The port (2222)",
           set_number<1, 65535, &Options::host, &HostOptions::port>},
    Option{"host serve", "listen", "ADDRESSES", "Addresses, with commas between (127.0.0.1)",
           set_text<&Options::host, &HostOptions::listen>},
    Option{"host serve", "guest-user", "NAME", "A login for visitors with no key",
           set_text<&Options::host, &HostOptions::guest_user>},
    Option{"host serve", "print-config", "", "Print the sshd configuration and stop",
           set_flag<&Options::host, &HostOptions::print_config>},
    Option{hosting, "max-players", "N", "Visitors at once (200)", set_limit<&host::Limits::players, 10'000>},
    Option{hosting, "max-connections", "N", "Connections for one key (3)",
           set_limit<&host::Limits::connections, 10'000>},
    Option{hosting, "idle-seconds", "N", "Time allowed after the last key (1800)",
           set_limit<&host::Limits::idle_seconds, 1'000'000>},
    Option{hosting, "max-runs", "N", "Runs stored for one player (10000)",
           set_limit<&host::Limits::runs, 1'000'000'000>},
    Option{hosting, "max-runs-an-hour", "N", "New runs an hour for one player (120)",
           set_limit<&host::Limits::runs_an_hour, 100'000>},
    Option{hosting, "max-per-address", "N", "People that one address may stand for (60)",
           set_limit<&host::Limits::people_at_an_address, 10'000>},
};
/// Each option in the first list clashes with each other option in the second.
struct Clash {
    std::string_view command;
    std::string_view these;
    std::string_view those;
};

constexpr std::string_view puzzle_choices = "<operand> daily themes practise failed easier harder";
constexpr std::array clash_rows{
    Clash{"puzzle", puzzle_choices, puzzle_choices},
    Clash{"puzzle", "list", "daily"},
    Clash{"puzzle", "list json", "easier harder"},
    Clash{"scores", "json", "xlogfile"},
    Clash{"scores", the_operand, "seed day since until rebuild xlogfile"},
};
// clang-format on

} // namespace

bool Option::belongs_to(std::string_view command) const {
    return std::ranges::count(split(commands, ','), command) > 0;
}

bool Option::goes_with(const Subcommand& command) const {
    if (name == "rules" || name == "seed")
        return std::ranges::count(split(command.takes, ' '), name) > 0;
    return commands.empty() || belongs_to(command.words);
}

bool clash(const Subcommand& command, std::string_view first, std::string_view second) {
    const auto holds = [](std::string_view list, std::string_view name) {
        return std::ranges::count(split(list, ' '), name) > 0;
    };
    return first != second && std::ranges::any_of(clash_rows, [&](const Clash& row) {
               return row.command == command.words &&
                      ((holds(row.these, first) && holds(row.those, second)) ||
                       (holds(row.these, second) && holds(row.those, first)));
           });
}

std::span<const Subcommand> subcommands() {
    return subcommand_rows;
}

std::span<const Option> option_table() {
    return option_rows;
}

} // namespace brough::cli
