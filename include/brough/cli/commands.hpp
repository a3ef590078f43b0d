#pragma once

#include "brough/cli/grammar.hpp"
#include "brough/cli/output.hpp"
#include "brough/store/folder.hpp"
#include "brough/ui/shell/screen.hpp"

#include <functional>

namespace brough::cli {

/// What a command needs: its options, the data folder and the venue.
struct Call {
    const Options& options;
    store::Folder& folder;
    ui::Venue& venue;
    std::optional<ui::Duration> idle_limit{};
};

// Each of these is the function of a row in the table of commands, and returns the exit status. Each group
// is in the file that its comment names.

// play.cpp
int play(const Call& call);
int play_gauntlet(const Call& call);
int play_daily(const Call& call);
int play_chase(const Call& call);
int play_duel(const Call& call);
int learn(const Call& call);
int watch(const Call& call);

// race.cpp
int race(const Call& call);
int list_rivals(const Call& call);

// replay.cpp
int replay(const Call& call);
int print_recording(const Call& call);
int print_journal(const Call& call);

// Each of these has a file of its own.
int solve_puzzle(const Call& call);
int review(const Call& call);
int insights(const Call& call);
int scores(const Call& call);
int club(const Call& call);
int verify(const Call& call);
int watch_bot(const Call& call);
int serve_engine(const Call& call);
int bench(const Call& call);

// visit.cpp
int host_session(const Call& call);
int manage_keys(const Call& call);
int help_visitor(const Call& call);

// host.cpp
int host_serve(const Call& call);
int host_backup(const Call& call);
int host_restore(const Call& call);

// moderation.cpp
int host_who(const Call& call);
int host_kick(const Call& call);
int host_ban(const Call& call);
int host_unban(const Call& call);
int host_rename(const Call& call);
int host_remove(const Call& call);
int host_attach(const Call& call);
int host_say(const Call& call);
int host_players(const Call& call);
int host_strike(const Call& call);
int host_unstrike(const Call& call);

// schedule.cpp
int host_race_add(const Call& call);
int host_race_list(const Call& call);
int host_race_remove(const Call& call);

/// Throws Error unless a host has served the data folder.
void need_host_folder(const Call& call);

/// Says whether a host's message, and the races that wait for the visitor, are shown over the first screen.
enum class Greeting : std::uint8_t { shown, none };

/// Opens the console, runs screens from the one that `first` makes, and closes it again.
int show(const Call& call, const std::function<ui::ScreenPtr(const ui::Context&)>& first,
         Greeting greeting = Greeting::shown);
/// True if `show` would have a full-screen terminal to draw on, as far as can be told beforehand.
bool has_screen(const Options& options);

/// Returns a header with the course's game, tier and rules. Throws UsageError if the game has no such rules.
journal::Header header_for(const Course& course);

struct FoundRun {
    journal::Run run;
    std::optional<std::string> journal{}; ///< The text, unless the run is in the data folder.
};

/// Loads the run that the operand names, as a file, an id or a code. With no operand, it is the player's last
/// run, or the last that they finished in one game.
FoundRun find_run(const Call& call, std::optional<journal::Mode> finished_in = {});

} // namespace brough::cli
