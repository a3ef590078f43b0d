#include "brough/core/playable.hpp"
#include "brough/duel/game.hpp"

namespace brough {

constexpr GameRow duel_row{.start = [](const Deal& deal) -> std::unique_ptr<Playable> {
                               return std::make_unique<Played<duel::Game>>(duel::Game{
                                   deal.seed, {deal.rules}, static_cast<duel::Side>(deal.side - 1)});
                           },
                           .newest_rules = [](int /*tier*/) { return duel::newest_rules; },
                           .pace = std::chrono::nanoseconds{std::chrono::seconds{1}} / duel::ticks_per_second,
                           .stage = "round",
                           .score = "score",
                           .real_time = true,
                           .has_opponent = true};

} // namespace brough
