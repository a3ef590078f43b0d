#include "brough/ui/runs/launch.hpp"

#include "brough/core/text.hpp"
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

/// A new run, with the offer of an unfinished one on the same seed.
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

/// A second go at a daily stays a daily, as practice, so that its seed reaches no other board.
Session second_attempt(const Context& context, const Header& first) {
    const bool daily = first.origin == Origin::daily;
    Session session = begin_session(context, {.mode = first.mode,
                                              .rules = first.rules,
                                              .seed = first.seed,
                                              .origin = daily ? Origin::daily : Origin::chosen,
                                              .day = first.day,
                                              .opponent = first.opponent});
    if (daily)
        session.mark_practice();
    return session;
}

} // namespace

Seed random_seed(Venue& venue) {
    return venue.entropy() >> 11U;
}

std::string new_run_id(Venue& venue) {
    return hex(venue.entropy(), 12);
}

Session begin_session(const Context& context, Header header) {
    header.player = context.settings.name;
    header.started = context.venue.now();
    if (header.id.empty())
        header.id = new_run_id(context.venue);
    return Session{{Run{header}, context.archive.record(header)}};
}

ScreenPtr start_run(const Context& context, Mode mode, std::optional<Seed> seed, Opponent opponent) {
    // Where boards are shared, a streak cannot be kept alive by walking away from a lost cause.
    if (context.venue.is_public() && !seed && mode != Mode::duel) {
        for (const Summary& run : context.archive.unfinished(context.settings.name).runs) {
            if (run.header.mode == mode && run.header.origin == Origin::random) {
                return screen_for(
                    context, {Session{context.archive.resume(run.header.id)},
                              concat("This run counts toward your streak: finish it, or give it up with ",
                                     context.settings.keys.key(Command::give_up), '.')});
            }
        }
    }
    Header header{.mode = mode,
                  .seed = seed ? *seed : random_seed(context.venue),
                  .origin = seed ? Origin::chosen : Origin::random,
                  .opponent = opponent};
    if (seed && mode == Mode::dungeon)
        header.rules = context.settings.rules.value_or(header.rules);
    return screen_for(context, opening_of(context, begin_session(context, header)));
}

ScreenPtr start_daily(const Context& context) {
    const std::string day = day_of(context.venue.now());
    const Header header{.seed = context.venue.daily_seed(day),
                        .origin = Origin::daily,
                        .day = day,
                        .id = daily_id(day, context.settings.name)};
    if (!context.archive.holds(header.id))
        return screen_for(context, opening_of(context, begin_session(context, header)));
    if (!load_run(context.archive, header.id).over())
        return continue_run(context, header.id);
    return screen_for(context, {second_attempt(context, header),
                                "You have played today's daily, so this run is practice."});
}

ScreenPtr continue_run(const Context& context, const std::string& id) {
    return screen_for(context, {Session{context.archive.resume(id)}});
}

ScreenPtr retry_run(const Context& context, const Header& header) {
    return screen_for(context, opening_of(context, second_attempt(context, header)));
}

ScreenPtr take_over(const Context& context, const Run& run, int turns) {
    Session session = second_attempt(context, run.header());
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
    if (context.venue.is_public() && header.origin == Origin::random && !run.over())
        return concat(prefix, "seed hidden");
    return concat(prefix, "seed ", header.seed);
}

} // namespace brough::ui
