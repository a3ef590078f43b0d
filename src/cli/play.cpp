#include "brough/cli/commands.hpp"
#include "brough/league/ranking.hpp"
#include "brough/ui/puzzle/exercises.hpp"
#include "brough/ui/runs/launch.hpp"
#include "brough/ui/screens.hpp"

namespace brough::cli {
namespace {

using journal::Mode;
using ui::Context;

int start(const Call& call, const ui::Setup& setup) {
    return show(call,
                [&](const Context& context) { return ui::start_run(context, setup, call.options.seed); });
}

/// Returns the run that a visitor goes straight back into, because a connection dropped or another is open.
std::optional<std::string> run_to_rejoin(const Call& call) {
    if (call.venue.place() == league::Place::host)
        for (const journal::Summary& run : call.folder.unfinished().runs)
            if (run.header.opponent != journal::Opponent::visitor &&
                (!row(run.header.mode).real_time || has_screen(call.options)))
                return run.header.id;
    return std::nullopt;
}

} // namespace

int play(const Call& call) {
    if (call.options.seed)
        return start(call, {});
    if (const auto run = run_to_rejoin(call))
        return show(call, [&](const Context& context) { return ui::continue_run(context, *run); });
    return show(call, ui::title_screen, Greeting::none); // The menu has it all.
}

int play_gauntlet(const Call& call) {
    if (const auto tier = call.options.gauntlet.tier)
        return start(call, {.tier = *tier});
    // With a seed the default tier is 1, so that friends who share only the seed get the same run.
    if (call.options.seed)
        return start(call, {.tier = 1});
    const league::Overview overview = call.folder.overview();
    const bool may_be_new =
        overview.rank == 0 && (!overview.last_finished || overview.last_finished->tier == 0);
    return show(call, [&](const Context& context) {
        // The list of tiers offers the gauntlet's lessons.
        return may_be_new && context.interactive && !ui::knows_the_gauntlet(ui::progress_of(context))
                   ? ui::gauntlet_screen(context)
                   : ui::start_run(context, {.tier = league::next_tier(overview.rank)});
    });
}

int play_daily(const Call& call) {
    return show(
        call, [&](const Context& context) { return ui::start_daily(context, call.options.daily.gauntlet); });
}

int play_chase(const Call& call) {
    return start(call, {.mode = Mode::chase});
}

int play_duel(const Call& call) {
    if (call.options.duel.opponent == journal::Opponent::visitor)
        return show(call, [](const Context& context) { return ui::match_screen(context); });
    return start(call, {.mode = Mode::duel, .opponent = call.options.duel.opponent});
}

int learn(const Call& call) {
    return show(call, [](const Context& context) { return ui::all_lessons_screen(context); });
}

int watch(const Call& call) {
    call.folder.check_readable();
    if (call.options.operands.empty())
        return show(call, ui::lobby_screen);
    const std::string id = call.folder.current_id(call.options.operands.front());
    return show(call, [&](const Context& context) { return ui::watch_screen(context, id); });
}

} // namespace brough::cli
