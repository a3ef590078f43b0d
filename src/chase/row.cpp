#include "brough/chase/game.hpp"
#include "brough/core/playable.hpp"

namespace brough {

constexpr GameRow chase_row{
    .start = [](const Deal& deal) -> std::unique_ptr<Playable> {
        return std::make_unique<Played<chase::Game>>(chase::Game{deal.seed, {deal.rules}});
    },
    .newest_rules = [](int /*tier*/) { return chase::newest_rules; },
    .pace = std::chrono::milliseconds{600},
    .has_streaks = true};

} // namespace brough
