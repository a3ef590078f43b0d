#pragma once

#include "brough/bot/duel/tank_driver.hpp"
#include "brough/core/text.hpp"

#include <deque>

namespace brough::test {

/// Returns whether a scripted player wins a match against the computer. The player presses a key every
/// quarter of a second, sees the other tank as it was that long ago, aims straight and never dodges.
inline bool slow_player_beats(bot::Strength strength, Seed seed) {
    using namespace duel;
    constexpr bot::Skill slow{.reaction = 8, .foresight = 0, .range = 40, .banks = 0, .greed = 0};
    Game game{seed};
    for (std::deque<Tank> seen; game.stage() != Stage::over;) {
        if (game.play(Size{9, 5}))
            seen.clear();
        seen.push_back(game.arena().tanks[1]);
        if (length(seen) > slow.reaction)
            seen.pop_front();
        Tick tick{Orders{}, drive(game, 1, strength)};
        if (game.standing().turns % slow.reaction == 0 && game.stage() != Stage::ready &&
            game.arena().tanks[0].body.alive()) {
            Arena view = game.arena();
            view.tanks[1] = seen.front();
            tick[0] = bot::drive(view, 0, slow);
        }
        game.play(tick);
    }
    return game.standing().status == Status::won;
}

} // namespace brough::test
