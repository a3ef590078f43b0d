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

/// Plays a rival's whole run on the seed, tier and rules of another run. It gives up if the work is
/// cancelled.
journal::Run run_of(const Rival& rival, const journal::Header& other, const WorkControl& control = {});

} // namespace brough::bot
