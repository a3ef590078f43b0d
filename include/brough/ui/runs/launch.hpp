#pragma once

// The ways into a run.

#include "brough/league/archive.hpp"
#include "brough/ui/shell/screen.hpp"

namespace brough::ui {

/// A seed that nobody chose. It is under 2^53, so that every JSON reader keeps it exact.
Seed random_seed(Venue& venue);
std::string new_run_id(Venue& venue);

/// A session on a header, which gains the player, the time and, if it has none, an id.
journal::Session begin_session(const Context& context, journal::Header header, const league::Form& form = {});

/// What a new run is of.
struct Course {
    journal::Mode mode = journal::Mode::dungeon;
    int tier = 0;
    journal::Opponent opponent = journal::Opponent::normal;
};

/// A new run on a chosen seed, or else a random one.
ScreenPtr start_run(const Context& context, Course course, std::optional<Seed> seed = {});
/// Today's daily: the ranked attempt, begun or continued, or once that is over, practice.
ScreenPtr start_daily(const Context& context, bool gauntlet);
/// What choosing it would do, in a few words.
std::string daily_detail(const Context& context, bool gauntlet);
ScreenPtr continue_run(const Context& context, const std::string& id);
/// The same seed from the start.
ScreenPtr retry_run(const Context& context, const journal::Summary& first);
/// A practice run that repeats the first `turns` actions of another.
ScreenPtr take_over(const Context& context, const journal::Run& run, int turns);

/// Throws Refusal if the player may not have a hint on a run's seed, or watch the bot play it.
void allow_bot_moves(const Context& context, const journal::Header& header);

/// The top right corner of a run's screen: its seed, where that may be shown.
std::string seed_label(const Context& context, const journal::Run& run);

/// Makes sure of a session's journal as its screen closes, and says what came of that.
Farewell take_leave(const Context& context, const std::shared_ptr<journal::Session>& session);

} // namespace brough::ui
