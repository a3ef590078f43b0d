#pragma once

#include "brough/cli/options.hpp"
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

/// Runs the command that the options name, and returns the exit status.
int dispatch(const Call& call);

// Each command has a function in the source file of the same name. Each returns the exit status.
int play(const Call& call); ///< It also serves gauntlet, daily, learn, chase, duel and watch.
int puzzle(const Call& call);
int race(const Call& call);
int list_rivals(const Call& call); ///< It is in race.cpp.
int review(const Call& call);
int insights(const Call& call);
int scores(const Call& call);
int replay(const Call& call);
int print_journal(const Call& call); ///< It is in replay.cpp.
int verify(const Call& call);
int bot(const Call& call);
int engine(const Call& call);
int bench(const Call& call);
int host_serve(const Call& call);
int host_session(const Call& call);
// These are in moderation.cpp.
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

// These are in schedule.cpp.
int host_race_add(const Call& call);
int host_race_list(const Call& call);
int host_race_remove(const Call& call);

/// Opens the console, runs screens from the one that `first` makes, and closes it again.
int show(const Call& call, const std::function<ui::ScreenPtr(const ui::Context&)>& first,
         const std::string& greeting = {});
/// True if `show` would have a full-screen terminal to draw on, as far as can be told beforehand.
bool has_screen(const Options& options);

/// Returns a header with the course's game, tier and rules. Throws UsageError if the game has no such rules.
journal::Header header_for(const Course& course);

struct FoundRun {
    journal::Run run;
    std::string journal; ///< It is as it was stored. For a code, it is written afresh.
};

/// Loads the run that the operand names, as a file, an id or a code. With no operand, `usual` chooses the id.
FoundRun find_run(const Call& call, const std::function<std::optional<std::string>()>& usual);

} // namespace brough::cli
