#include "brough/cli/commands.hpp"
#include "brough/league/ranking.hpp"
#include "brough/ui/puzzle/exercises.hpp"
#include "brough/ui/runs/launch.hpp"
#include "brough/ui/screens.hpp"

namespace brough::cli {
namespace {

using journal::Mode;

/// Returns the run that a visitor goes straight back into, because a connection dropped or another is open.
std::optional<std::string> run_to_rejoin(const Call& call) {
    if (call.venue.place() == league::Place::host && call.options.command.empty() && !call.options.seed)
        for (const journal::Summary& run : call.folder.unfinished(call.options.settings.name).runs)
            if (run.header.opponent != journal::Opponent::visitor &&
                (!row(run.header.mode).real_time || has_screen(call.options)))
                return run.header.id;
    return std::nullopt;
}

ui::ScreenPtr first_screen(const Call& call, const ui::Context& context) {
    const Options& options = call.options;
    const std::string& command = options.command;
    if (command == "daily")
        return ui::start_daily(context, options.daily.gauntlet);
    // With a seed the default tier is 1, so that friends who share only the seed get the same run.
    if (command == "gauntlet") {
        const auto usual = [&] {
            return options.seed ? 1 : league::next_tier(context.archive.overview(context.settings.name).rank);
        };
        return ui::start_run(context, {.tier = options.gauntlet.tier ? *options.gauntlet.tier : usual()},
                             options.seed);
    }
    if (command == "learn")
        return ui::lesson_screen(context);
    if (command == "watch")
        return options.operands.empty()
                   ? ui::lobby_screen(context)
                   : ui::watch_screen(context, call.folder.current_id(options.operands.front()));
    if (command == "duel" && options.duel.opponent == journal::Opponent::visitor)
        return ui::match_screen(context);
    if (command.empty() && !options.seed)
        return ui::title_screen(context);
    return ui::start_run(
        context, {.mode = named<Mode>(command).value_or(Mode::dungeon), .opponent = options.duel.opponent},
        options.seed);
}

} // namespace

int play(const Call& call) {
    if (call.options.command == "watch")
        call.folder.check_readable();
    const auto rejoined = run_to_rejoin(call);
    const bool opens_menu = !rejoined && call.options.command.empty() && !call.options.seed;
    const auto first = [&](const ui::Context& context) {
        return rejoined ? ui::continue_run(context, *rejoined) : first_screen(call, context);
    };
    return show(call, first, opens_menu ? "" : call.venue.message_of_the_day()); // The menu shows it itself.
}

} // namespace brough::cli
