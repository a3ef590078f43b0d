#pragma once

// The functions that start, continue or retry a run.

#include "brough/bot/dungeon/rivals.hpp"
#include "brough/league/archive.hpp"
#include "brough/league/contest.hpp"
#include "brough/league/rating.hpp"
#include "brough/ui/shell/screen.hpp"

namespace brough::ui {

std::string new_run_id(Venue& venue);

/// Begins a session. It fills in the header's start time, and its id if it has none.
journal::Session begin_session(const Context& context, journal::Header header,
                               const league::StreakState& state = {});

/// The kind of run to start.
struct Setup {
    journal::Mode mode = journal::Mode::dungeon;
    int tier = 0;
    journal::Opponent opponent = journal::Opponent::normal;
};

/// Starts a run on the given seed, or on a random one if none is given.
ScreenPtr start_run(const Context& context, Setup setup, std::optional<GameSeed> seed = {});
/// Returns the unfinished run that `start_run` goes on with in place of one on a random seed, if there is
/// one.
std::optional<journal::Summary> run_owed(const Context& context, Setup setup);
/// Begins or continues today's ranked daily. If that is over, it starts a practice run on the same seed.
ScreenPtr start_daily(const Context& context, bool gauntlet);
/// Begins or continues the player's one run in a contest.
ScreenPtr enter_contest(const Context& context, const std::string& id);
ScreenPtr continue_run(const Context& context, const std::string& id);
/// Starts the seed of an earlier run again.
ScreenPtr retry_run(const Context& context, const journal::Summary& first);
/// Starts an unrated race against a finished run. Throws Refusal if that run cannot be raced.
ScreenPtr start_race(const Context& context, const journal::Run& other);

/// Starts the seed of a finished race again, against the same run and unrated.
ScreenPtr retry_race(const Context& context, const journal::Run& first);

/// Returns the rival that the player has chosen, or else the one nearest their rating. It is null if they
/// have chosen none.
const bot::Rival* rival_for(const Settings& settings, const league::Rating& rating);
/// True if a race against a rival is rated. Against a distant one, luck would say more than skill.
bool is_near(const bot::Rival& rival, const league::Rating& rating);

/// Starts a practice run that repeats the first `turns` actions of another run.
ScreenPtr take_over(const Context& context, const journal::Run& run, int turns);

/// Returns the text for the top right corner of a run's screen. It has the seed, unless that is secret.
std::string seed_label(const journal::Run& run);

/// Says what an unfinished run will do to the rating if it is left. It is empty unless the run is a rated
/// race.
std::string cost_of_leaving(const Context& context, const journal::Summary& run);

/// Saves a session's journal as its screen closes, and returns what to tell the player about that.
Farewell close_session(const Context& context, const std::shared_ptr<journal::Session>& session);

} // namespace brough::ui
