#include "brough/ui/runs/launch.hpp"

#include "brough/core/error.hpp"
#include "brough/core/text.hpp"
#include "brough/core/unicode.hpp"
#include "brough/journal/code.hpp"
#include "brough/journal/race.hpp"
#include "brough/league/ranking.hpp"
#include "brough/ui/screens.hpp"
#include "brough/view/runs/race_view.hpp"

#include <algorithm>

namespace brough::ui {
namespace {

using namespace journal;

ScreenPtr screen_for(const Context& context, Opening opening) {
    switch (opening.session.run().header().mode) {
    case Mode::chase: return chase_screen(context, std::move(opening));
    case Mode::duel: return duel_screen(context, std::move(opening));
    case Mode::dungeon: break;
    }
    return dungeon_screen(context, std::move(opening));
}

/// Prepares a new run, and offers to continue an unfinished run on the same seed if there is one.
Opening opening_of(const Context& context, Session session) {
    Opening opening{std::move(session)};
    if (opening.session.run().header().origin == Origin::chosen)
        opening.resumable = context.archive.unfinished_on_seed(opening.session.run().header());
    if (opening.resumable)
        opening.greeting =
            concat("Your unfinished run on this seed is kept: ", context.settings.keys.key(Command::resume),
                   " continues it.");
    return opening;
}

league::Retry another_try(const Context& context, const Summary& first) {
    if (first.header.origin == Origin::contest && is_sealed(context, first.header))
        throw Refusal("each player has one try at a race until it closes");
    return league::second_attempt(first);
}

Session begin_attempt(const Context& context, const league::Retry& attempt) {
    Session session = begin_session(context, attempt.header);
    if (attempt.practice)
        session.mark_practice();
    return session;
}

void enter_rival(const Context& context, Header& header) {
    if (const bot::Rival* rival =
            header.mode == Mode::dungeon ? next_rival(context, header.tier > 0) : nullptr) {
        header.rival = rival->name;
        header.computer = {rival->number, rival->rating};
    }
}

/// If the player has lately played the seed of someone else's run, this says who won. A friend's reply to a
/// code is such a run.
std::string earlier_result(const Context& context, const Run& other) {
    constexpr int latest_runs = 1'000;
    const Header& theirs = other.header();
    if (folded(theirs.player) == folded(context.settings.name))
        return "";
    try {
        for (const auto& [own, assessment] : context.archive.coached_runs(context.settings.name, latest_runs))
            if (own.seed == theirs.seed && own.tier == theirs.tier && own.rules == theirs.rules)
                return concat(
                    "You have played this seed. ",
                    view::text_of(view::race_result(league::load_run(context.archive, own.id), other)),
                    " This is a rematch.");
    } catch (const Error&) {
        return ""; // A damaged earlier run must not prevent the race.
    }
    return "";
}

Opening race_against(const Context& context, const league::Retry& attempt, const Run& other) {
    Session session = begin_attempt(context, attempt);
    session.add_rival(other);
    return opening_of(context, std::move(session));
}

ScreenPtr start_at_random(const Context& context, Header header) {
    header.seed = context.venue.random_seed();
    header.origin = Origin::random;
    header.player = context.settings.name;
    const league::StreakState state =
        league::bears_on_streak(header) ? context.archive.streak_state(header) : league::StreakState{};
    const Keymap& keys = context.settings.keys;
    if (const auto parked = league::run_to_finish_first(context.venue.place(), state))
        return screen_for(context,
                          {context.archive.resume(parked->header.id),
                           parked->standing.turns == 0
                               ? ""
                               : concat("This run counts toward your streak: finish it, or give it up with ",
                                        keys.key(Command::give_up), '.')});
    enter_rival(context, header);
    Opening opening{begin_session(context, header, state)};
    if (state.streak && !state.parked.empty()) {
        opening.resumable = state.parked.back().header.id;
        opening.greeting =
            concat("Your streak waits on an unfinished run: ", keys.key(Command::resume), " continues that.");
    }
    return screen_for(context, std::move(opening));
}

/// Returns what to tell a player whose run could not be saved, including the unsaved journal itself.
std::string rescue_text(const Context& context, const Session& session) {
    std::string text = concat("Your run is NOT saved: ", harmless(session.trouble()), ".\n");
    if (shows_seed(context, session.run()))
        text += concat("To keep it, put these lines in a file whose name ends in .brough,\n"
                       "in runs/ in the data folder, and run: brough scores --rebuild\n\n",
                       session.unsaved_text(), '\n');
    return text;
}

} // namespace

std::string new_run_id(Venue& venue) {
    return hex(venue.entropy(), 12);
}

Session begin_session(const Context& context, Header header, const league::StreakState& state) {
    header.player = context.settings.name;
    header.started = league::start_time(state, context.venue.now());
    if (header.id.empty())
        header.id = new_run_id(context.venue);
    return {Run{header}, context.archive.record(header),
            league::kept_from(context.venue.place(), header, state)};
}

ScreenPtr start_run(const Context& context, Course course, std::optional<GameSeed> seed) {
    Header header{.mode = course.mode,
                  .tier = course.tier,
                  .seed = seed.value_or(GameSeed{}),
                  .opponent = course.opponent};
    if (!seed)
        return start_at_random(context, header);
    if (context.settings.rival) // Otherwise a rival is found at the end, so that the start reads no scores.
        enter_rival(context, header);
    return screen_for(context, opening_of(context, begin_session(context, header)));
}

std::optional<Summary> run_owed(const Context& context, Course course) {
    const Header header{
        .mode = course.mode, .tier = course.tier, .origin = Origin::random, .player = context.settings.name};
    return league::run_to_finish_first(context.venue.place(), context.archive.streak_state(header));
}

ScreenPtr start_daily(const Context& context, bool gauntlet) {
    Header header = league::daily_of(context.venue.now(), gauntlet, context.settings.name);
    header.seed = context.venue.daily_seed(header);
    if (!context.archive.holds(header.id))
        return screen_for(context, {begin_session(context, header)});
    if (!league::load_run(context.archive, header.id).over())
        return continue_run(context, header.id);
    return screen_for(context,
                      {begin_attempt(context, league::second_attempt({.header = header, .standing = {}})),
                       "You have played today's daily, so this run is practice."});
}

ScreenPtr enter_contest(const Context& context, const std::string& id) {
    const Header header = context.archive.contests()->enter(id);
    return context.archive.holds(header.id) ? continue_run(context, header.id)
                                            : screen_for(context, {begin_session(context, header)});
}

bool awaits_player(const Context& context, const league::Contest& contest) {
    const league::Entrant* own = contest.entrant(context.settings.name);
    return context.venue.now() < contest.closes() && (own == nullptr || !context.archive.holds(own->run));
}

bool is_sealed(const Context& context, const Header& header) {
    return league::is_sealed(context.archive, context.venue.place(), header, context.venue.now());
}

bool shows_seed(const Context& context, const Run& run) {
    return league::shows_seed(context.venue.place(), run, context.venue.now()) &&
           !is_sealed(context, run.header());
}

ScreenPtr continue_run(const Context& context, const std::string& id) {
    return screen_for(context, {context.archive.resume(id)});
}

ScreenPtr retry_run(const Context& context, const Summary& first) {
    return screen_for(context, opening_of(context, begin_attempt(context, another_try(context, first))));
}

ScreenPtr start_race(const Context& context, const Run& other) {
    check_raceable(other);
    league::Retry attempt = another_try(context, {.header = other.header(), .standing = {}});
    attempt.header.rival = other.header().player;
    Opening opening = race_against(context, attempt, other);
    if (opening.greeting.empty())
        opening.greeting = earlier_result(context, other);
    return screen_for(context, std::move(opening));
}

ScreenPtr retry_race(const Context& context, const Run& first) {
    league::Retry attempt = league::second_attempt(first.summary());
    attempt.header.rival = first.header().rival;
    attempt.header.computer = first.header().computer;
    return screen_for(context, race_against(context, attempt, *first.rival()));
}

const bot::Rival* rival_for(const Settings& settings, const league::Rating& rating) {
    if (settings.rival == 0)
        return nullptr;
    return settings.rival ? &bot::rival_numbered(*settings.rival) : &bot::rival_nearest(rating.rounded());
}

const bot::Rival* next_rival(const Context& context, bool gauntlet) {
    const Settings& settings = context.settings;
    return rival_for(settings, settings.rival
                                   ? league::Rating{}
                                   : league::rating_from(context.archive.races(settings.name), gauntlet));
}

ScreenPtr take_over(const Context& context, const Run& run, int turns) {
    Session session = begin_attempt(context, another_try(context, run.summary()));
    session.mark_practice();
    std::for_each_n(run.actions().begin(), turns,
                    [&](const std::string& action) { session.play(action, context.venue.now()); });
    return screen_for(context, {std::move(session)});
}

std::string seed_label(const Context& context, const Run& run) {
    const Header& header = run.header();
    const std::string_view prefix = run.practice() ? "practice, " : "";
    if (header.origin == Origin::daily)
        return concat(prefix, "daily ", header.day);
    return concat(prefix, "seed ", shows_seed(context, run) ? concat(header.seed) : "hidden");
}

Farewell close_session(const Context& context, const std::shared_ptr<Session>& session) {
    session->save();
    if (!session->unsaved_text().empty() && (session->begun() || session->run().over()))
        return {.save_again = [&context, session] {
            session->save();
            return session->unsaved_text().empty() ? "" : rescue_text(context, *session);
        }};
    if ((!session->begun() && !is_rated(session->run().header())) || session->run().over() ||
        !session->trouble().empty())
        return {};
    return {concat("Your run is saved. ",
                   context.venue.place() == league::Place::host ? "Connect again" : "Run brough",
                   " to continue it.\n")};
}

} // namespace brough::ui
