#include "brough/bot/player.hpp"
#include "brough/cli/commands.hpp"
#include "brough/cli/reports.hpp"
#include "brough/core/text.hpp"
#include "brough/ui/runs/launch.hpp"
#include "brough/ui/screens.hpp"

namespace brough::cli {

int bot(const Call& call) {
    const Options& options = call.options;
    if (!options.games && options.output == Output::text)
        return show(call, [&](const ui::Context& context) {
            return ui::bot_screen(context, options.mode, options.seed.value_or(ui::random_seed(call.venue)));
        });

    BotTally tally;
    for (Seed seed = options.seed.value_or(1); tally.games < options.games.value_or(1);
         ++seed, ++tally.games) {
        journal::AnyGame game{{.mode = options.mode, .seed = seed}};
        while (game.standing().status == Status::playing)
            game.play(bot::next_action(game));
        const Standing standing = game.standing();
        tally.wins += standing.status == Status::won ? 1 : 0;
        tally.score += standing.score;
        tally.turns += standing.turns;
    }
    print(options.output == Output::json ? bot_json(tally)
                                         : concat("games=", tally.games, " wins=", tally.wins,
                                                  " mean_score=", mean_of(tally.score, tally.games), '\n'));
    return 0;
}

} // namespace brough::cli
