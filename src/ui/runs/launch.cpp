#include "brough/ui/runs/launch.hpp"

#include "brough/core/error.hpp"
#include "brough/core/text.hpp"
#include "brough/journal/code.hpp"
#include "brough/journal/race.hpp"
#include "brough/league/ranking.hpp"
#include "brough/ui/screens.hpp"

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

ScreenPtr begin_race(const Context& context, const league::Retry& attempt, const Run& other) {
    Session session = begin_attempt(context, attempt);
    session.add_rival(other);
    return screen_for(context, opening_of(context, std::move(session)));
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
    if (league::shows_seed(context.venue.place(), session.run(), context.venue.now()))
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

std::string daily_detail(const Context& context, bool gauntlet) {
    const std::string id = league::daily_of(context.venue.now(), gauntlet, context.settings.name).id;
    try {
        if (!context.archive.holds(id))
            return "one seed for everyone";
        return league::load_run(context.archive, id).over() ? "played; again is practice"
                                                            : "continue today's";
    } catch (const Error&) {
        return "its journal cannot be read";
    }
}

ScreenPtr continue_run(const Context& context, const std::string& id) {
    return screen_for(context, {context.archive.resume(id)});
}

ScreenPtr retry_run(const Context& context, const Summary& first) {
    return screen_for(context, opening_of(context, begin_attempt(context, league::second_attempt(first))));
}

ScreenPtr start_race(const Context& context, const Run& other) {
    check_raceable(other);
    league::Retry attempt = league::second_attempt({.header = other.header(), .standing = {}});
    attempt.header.rival = other.header().player;
    return begin_race(context, attempt, other);
}

ScreenPtr retry_race(const Context& context, const Run& first) {
    league::Retry attempt = league::second_attempt(first.summary());
    attempt.header.rival = first.header().rival;
    attempt.header.computer = first.header().computer;
    return begin_race(context, attempt, *first.rival());
}

const bot::Rival* next_rival(const Context& context, bool gauntlet) {
    if (const std::optional<int> chosen = context.settings.rival)
        return chosen == 0 ? nullptr : &bot::rival_numbered(*chosen);
    return &bot::rival_nearest(
        league::rating_from(context.archive.races(context.settings.name), gauntlet).rounded());
}

ScreenPtr take_over(const Context& context, const Run& run, int turns) {
    Session session = begin_attempt(context, league::second_attempt(run.summary()));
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
    return concat(prefix, "seed ",
                  league::shows_seed(context.venue.place(), run, context.venue.now()) ? concat(header.seed)
                                                                                      : "hidden");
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
