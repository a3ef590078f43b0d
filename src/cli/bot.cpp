#include "brough/bot/player.hpp"
#include "brough/cli/commands.hpp"
#include "brough/cli/reports.hpp"
#include "brough/core/parallel.hpp"
#include "brough/core/text.hpp"
#include "brough/ui/runs/launch.hpp"
#include "brough/ui/screens.hpp"

#include <cstdio>
#include <mutex>

namespace brough::cli {

namespace {

BotTotals play_games(const journal::Header& first, int games) {
    BotTotals totals{.tier = first.tier, .rules = first.rules};
    std::mutex tally_lock;
    in_parallel(games, [&](int number) {
        journal::Header header = first;
        header.seed.number += static_cast<Seed>(number);
        const Standing standing = bot::result_on(header);
        const std::scoped_lock guard{tally_lock};
        ++totals.games;
        totals.wins += standing.status == Status::won ? 1 : 0;
        totals.score += standing.score;
        totals.turns += standing.turns;
        show_progress(concat(totals.games, " of ", games, " played, ", totals.wins, " won"),
                      totals.games == games);
    });
    return totals;
}

} // namespace

int watch_bot(const Call& call) {
    const Options& options = call.options;
    journal::Header header = header_for(options.bot);
    const bool watched = !options.bot.games && !options.json;
    header.seed = options.seed.value_or(watched ? call.venue.random_seed() : GameSeed{1});
    if (watched)
        return show(call, [&](const ui::Context& context) { return ui::bot_screen(context, header); });

    const BotTotals totals = play_games(header, options.bot.games.value_or(1));
    print(options.json ? bot_json(totals)
                       : concat("games=", totals.games, " wins=", totals.wins,
                                " mean_score=", mean_of(totals.score, totals.games), '\n'));
    return 0;
}

} // namespace brough::cli
