#include "brough/cli/commands.hpp"
#include "brough/league/ranking.hpp"
#include "brough/ui/puzzle/exercises.hpp"
#include "brough/ui/runs/launch.hpp"
#include "brough/ui/screens.hpp"

namespace brough::cli {
namespace {

using journal::Mode;

/// A visitor whose connection dropped, or who has opened another, is put straight back in the run.
ui::ScreenPtr front_door(const ui::Context& context) {
    if (context.venue.place() == league::Place::host)
        for (const journal::Summary& run : context.archive.unfinished(context.settings.name).runs)
            if (run.header.opponent != journal::Opponent::visitor &&
                (!row(run.header.mode).real_time || !context.plain))
                return ui::continue_run(context, run.header.id);
    return ui::title_screen(context);
}

ui::ScreenPtr first_screen(const Options& options, const ui::Context& context) {
    const std::string& command = options.command;
    if (command == "daily")
        return ui::start_daily(context, options.gauntlet);
    if (command == "gauntlet") { // friends who share only a seed must get the same run
        const auto usual = [&] {
            return options.seed
                       ? 1
                       : league::next_tier(context.archive.scores({.player = context.settings.name}).rank);
        };
        return ui::start_run(context, {.tier = options.tier ? *options.tier : usual()}, options.seed);
    }
    if (command == "learn")
        return ui::lesson_screen(context);
    if (command == "watch")
        return options.operands.empty() ? ui::lobby_screen(context)
                                        : ui::watch_screen(context, options.operands.front());
    if (command == "duel" && options.opponent == journal::Opponent::visitor) {
        check_rules(options, newest_rules(Mode::duel), "a duel between visitors");
        return ui::match_screen(context);
    }
    if (command.empty() && !options.seed)
        return front_door(context);
    return ui::start_run(context,
                         {.mode = named<Mode>(command).value_or(Mode::dungeon), .opponent = options.opponent},
                         options.seed);
}

} // namespace

int play(const Call& call) {
    // A version that the game lacks is refused before the screen opens. The menu offers games of every
    // version.
    if (const Options& options = call.options; !options.command.empty() || options.seed)
        rules_to_deal(options, named<Mode>(options.command).value_or(Mode::dungeon),
                      options.command == "gauntlet" || options.gauntlet ? 1 : 0);
    if (call.options.command == "watch")
        call.folder.check_readable();
    return show(call, [&](const ui::Context& context) { return first_screen(call.options, context); });
}

} // namespace brough::cli
