#include "brough/ui/runs/launch.hpp"

#include "brough/core/error.hpp"
#include "brough/core/text.hpp"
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

league::Retry another_try(const Summary& first) {
    if (first.header.origin == Origin::contest && league::is_sealed(first.header))
        throw Refusal("each player has one try at a race until it closes");
    return league::second_attempt(first);
}

Session begin_attempt(const Context& context, const league::Retry& attempt) {
    Session session = begin_session(context, attempt.header);
    if (attempt.practice)
        session.mark_practice();
    return session;
}

/// Makes a run of the dungeon a race against the computer, unless the player has turned rivals off.
void enter_rival(const Context& context, Header& header) {
    const std::optional<int> chosen = context.settings.rival;
    if (header.mode != Mode::dungeon || chosen == 0 || header.seed.hidden)
        return;
    const bool may_be_rated = header.origin == Origin::random;
    league::Rating rating;
    try {
        if (may_be_rated || !chosen)
            rating = league::rating_from(context.archive.races(context.archive.player()), header.tier > 0,
                                         context.venue.now());
    } catch (const Error&) {
        if (may_be_rated) // Any rival will do for a race that cannot be rated.
            throw;
    }
    const bot::Rival& rival = *rival_for(context.settings, rating);
    header.rival = rival.name;
    header.computer = {rival.number, rival.rating, !may_be_rated || is_near(rival, rating)};
}

/// If the player has played the seed of someone else's run, this says who won. A friend's reply to a code is
/// compared with the run that they raced, and any other run with the player's best.
std::string earlier_result(const Context& context, const Run& other) {
    std::vector<Summary> own = context.archive.finished_like(other.header());
    std::erase_if(own,
                  [&](const Summary& run) { return run.header.player_id != context.archive.player().id; });
    const auto was_raced = [&](const Summary& run) {
        return other.raced() && other.raced()->turns == run.standing.turns &&
               other.raced()->score == run.standing.score;
    };
    std::erase_if(own, [&](const Summary& run) {
        return !was_raced(run) && (run.practice || run.standing.turns == 0);
    });
    const auto best = std::ranges::max_element(own, {}, [&](const Summary& run) {
        return std::pair{was_raced(run), merit(Mode::dungeon, run.standing)};
    });
    if (best == own.end())
        return "";
    return concat("You have played this seed. ",
                  own.size() == 1 || was_raced(*best) ? "" : "Against your best run: ",
                  view::text_of(view::race_result(context.archive.load(best->header.id), other)),
                  " This is a rematch.");
}

Opening race_against(const Context& context, const league::Retry& attempt, const Run& other) {
    Session session = begin_attempt(context, attempt);
    session.add_rival(other);
    return opening_of(context, std::move(session));
}

ScreenPtr start_at_random(const Context& context, Header header) {
    header.seed = context.venue.random_seed();
    header.origin = Origin::random;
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
    if (header.computer && !header.computer->is_near)
        opening.greeting = concat("Not rated: ", header.rival, " is too far from your rating.");
    if (state.streak && !state.parked.empty()) {
        opening.resumable = state.parked.back().header.id;
        opening.greeting =
            concat("Your streak waits on an unfinished run: ", keys.key(Command::resume), " continues that.");
    }
    return screen_for(context, std::move(opening));
}

/// Returns what to tell a player whose run could not be saved, including the unsaved journal itself.
std::string rescue_text(const Session& session) {
    std::string text = concat("Your run is NOT saved: ", harmless(session.trouble()), ".\n");
    if (!session.run().header().seed.hidden)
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
    header.started = context.venue.now();
    if (header.id.empty())
        header.id = new_run_id(context.venue);
    return context.archive.begin(header, league::kept_from(context.venue.place(), header, state));
}

ScreenPtr start_run(const Context& context, Setup setup, std::optional<GameSeed> seed) {
    Header header{.mode = setup.mode,
                  .tier = setup.tier,
                  .seed = seed.value_or(GameSeed{}),
                  .opponent = setup.opponent};
    if (!seed)
        return start_at_random(context, header);
    enter_rival(context, header);
    return screen_for(context, opening_of(context, begin_session(context, header)));
}

std::optional<Summary> run_owed(const Context& context, Setup setup) {
    const Header header{.mode = setup.mode, .tier = setup.tier, .origin = Origin::random};
    return league::run_to_finish_first(context.venue.place(), context.archive.streak_state(header));
}

ScreenPtr start_daily(const Context& context, bool gauntlet) {
    Header header = league::daily_of(context.venue.now(), gauntlet, context.archive.player());
    header.seed = context.venue.daily_seed(header);
    const bool has_begun = context.archive.holds(header.id);
    if (has_begun && !context.archive.load(header.id).over())
        return continue_run(context, header.id);
    league::Retry attempt =
        has_begun ? league::second_attempt({.header = header, .standing = {}}) : league::Retry{header, false};
    // On a host, a rival's run would give away the day's maps.
    if (context.venue.place() != league::Place::host)
        enter_rival(context, attempt.header);
    return screen_for(context, {begin_attempt(context, attempt),
                                has_begun ? "You have played today's daily, so this run is practice." : ""});
}

ScreenPtr enter_contest(const Context& context, const std::string& id) {
    const Header header = context.archive.contests()->header_for(id);
    return context.archive.holds(header.id) ? continue_run(context, header.id)
                                            : screen_for(context, {begin_session(context, header)});
}

ScreenPtr continue_run(const Context& context, const std::string& id) {
    return screen_for(context, {context.archive.resume(id)});
}

ScreenPtr retry_run(const Context& context, const Summary& first) {
    league::Retry attempt = another_try(first);
    if (attempt.header.origin == Origin::chosen)
        enter_rival(context, attempt.header);
    return screen_for(context, opening_of(context, begin_attempt(context, attempt)));
}

ScreenPtr start_race(const Context& context, const Run& other) {
    check_raceable(other);
    league::Retry attempt = another_try({.header = other.header(), .standing = {}});
    attempt.header.rival = other.header().player;
    std::string result;
    try {
        // A name says nothing, because a friend may have the same one. A run that is stored here does.
        const auto stored =
            other.header().player_id.empty() ? context.archive.stored_as(other) : other.header();
        attempt.header.rival_id = stored ? stored->player_id : "";
        if (attempt.header.rival_id != context.archive.player().id)
            result = earlier_result(context, other);
    } catch (const Error&) {
        result.clear(); // A damaged earlier run must not prevent the race.
    }
    Opening opening = race_against(context, attempt, other);
    if (opening.greeting.empty())
        opening.greeting = result;
    return screen_for(context, std::move(opening));
}

ScreenPtr retry_race(const Context& context, const Run& first) {
    league::Retry attempt = league::second_attempt(first.summary());
    attempt.header.rival = first.header().rival;
    attempt.header.rival_id = first.header().rival_id;
    attempt.header.computer = first.header().computer;
    return screen_for(context, race_against(context, attempt, *first.rival()));
}

const bot::Rival* rival_for(const Settings& settings, const league::Rating& rating) {
    if (settings.rival == 0)
        return nullptr;
    return settings.rival ? &bot::rival_numbered(*settings.rival) : &bot::rival_nearest(rating.rounded());
}

bool is_near(const bot::Rival& rival, const league::Rating& rating) {
    constexpr int widest_gap = 150;
    return magnitude(rival.rating - rating.rounded()) <= widest_gap ||
           &rival == &bot::rival_nearest(rating.rounded());
}

ScreenPtr take_over(const Context& context, const Run& run, int turns) {
    Session session = begin_attempt(context, another_try(run.summary()));
    session.mark_practice();
    std::for_each_n(run.actions().begin(), turns,
                    [&](const std::string& action) { session.play(action, context.venue.now()); });
    return screen_for(context, {std::move(session)});
}

std::string seed_label(const Run& run) {
    const Header& header = run.header();
    const std::string_view prefix = run.practice() ? "practice, " : "";
    if (header.origin == Origin::daily)
        return concat(prefix, "daily ", header.day);
    return concat(prefix, "seed ", header.seed);
}

std::string cost_of_leaving(const Context& context, const Summary& run) {
    if (!is_rated(run.header) || run.over())
        return "";
    try {
        return view::price_of_race(
            run, league::change_if_left(context.archive.races(context.archive.player()), run));
    } catch (const Error&) {
        return ""; // Whatever keeps the scores from being read is reported where they are shown.
    }
}

Farewell close_session(const Context& context, const std::shared_ptr<Session>& session) {
    session->save();
    if (!session->unsaved_text().empty() && (session->begun() || session->run().over()))
        return {.save_again = [session] {
            session->save();
            return session->unsaved_text().empty() ? "" : rescue_text(*session);
        }};
    if ((!session->begun() && !is_rated(session->run().header())) || session->run().over() ||
        !session->trouble().empty())
        return {};
    const std::string cost = cost_of_leaving(context, session->run().summary());
    return {concat("Your run is saved. ",
                   context.venue.place() == league::Place::host ? "Connect again" : "Run brough",
                   " to continue it.\n", cost, cost.empty() ? "" : "\n")};
}

} // namespace brough::ui
