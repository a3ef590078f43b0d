#include "brough/core/playable.hpp"
#include "brough/dungeon/game.hpp"

namespace brough {

constexpr GameRow dungeon_row{.start = [](const Deal& deal) -> std::unique_ptr<Playable> {
                                  return std::make_unique<Played<dungeon::Game>>(
                                      dungeon::Game{deal.seed, dungeon::rules_for(deal.tier, deal.rules)});
                              },
                              .newest_rules = dungeon::newest_rules,
                              .pace = std::chrono::milliseconds{300},
                              .stage = "level",
                              .has_depth = true,
                              .has_streaks = true,
                              .has_daily = true,
                              .has_review = true,
                              .has_tiers = true};

} // namespace brough
