#pragma once

#include "brough/bot/dungeon/rivals.hpp"
#include "brough/bot/dungeon/search.hpp"
#include "brough/core/parallel.hpp"
#include "brough/dungeon/game.hpp"
#include "brough/journal/race.hpp"

namespace brough::bot {

std::string next_chase_action(const journal::AnyGame& game);

/// Returns the bot's next action in a dungeon or a chase that is still being played.
inline std::string next_action(const journal::AnyGame& game) {
    if (game.mode() == journal::Mode::chase)
        return next_chase_action(game);
    return notation(suggest(game.as<dungeon::Game>().position()));
}

/// Returns the bot's own result on a seed. If cancelled, it returns the standing so far.
inline Standing result_on(const journal::Header& header, const WorkControl& control = {}) {
    constexpr int most_turns = 3'000;
    journal::AnyGame game{header};
    while (game.standing().status == Status::playing && game.standing().turns < most_turns &&
           !control.cancelled)
        game.play(next_action(game));
    return game.standing();
}

/// Plays a rival's whole run on the seed, tier and rules of another run. A rival that is getting nowhere
/// makes for the exit. It gives up if it is stuck even so, as when spikes have shut it in at its last hit
/// point, or if the work is cancelled.
inline journal::Run run_of(const Rival& rival, const journal::Header& other,
                           const WorkControl& control = {}) {
    journal::Run run{journal::header_of_rival(other, std::string{rival.name})};
    const dungeon::Position& position = run.game().as<dungeon::Game>().position();
    const auto patience = [&] { return position.guardian() == nullptr ? 90 : 200; };
    for (int idle = 0; !run.over() && idle < patience() && length(run.actions()) < journal::longest_race &&
                       !control.cancelled;) {
        const std::pair before{position.level, position.score};
        run.play(notation(rival.tired_by(position.guardian() == nullptr ? idle : 0).move(position)));
        idle = before == std::pair{position.level, position.score} ? idle + 1 : 0;
    }
    run.end(other.started);
    return run;
}

} // namespace brough::bot
