#include "brough/journal/pace.hpp"

#include "brough/dungeon/game.hpp"
#include "brough/journal/race.hpp"

#include <algorithm>

namespace brough::journal {

Trail::Trail(const Run& run) {
    AnyGame game{run.header()};
    add(game);
    for (const std::string& action : run.actions()) {
        game.play(action);
        add(game);
    }
}

void Trail::add(const AnyGame& game) {
    const auto& played = game.as<dungeon::Game>();
    const dungeon::Position& position = played.position();
    steps_.push_back({position.level, before_doubling(game, game.standing()), position.player.at,
                      steps_.empty() || played.level_was_dealt() ? position.floor : last().map});
}

int Trail::turns_on_level() const {
    return static_cast<int>(std::ranges::count(steps_, last().level, &Step::level)) - 1;
}

const Trail::Step& Trail::after(int level, int turns) const {
    const auto first = std::ranges::lower_bound(steps_, level, {}, &Step::level);
    const auto end = std::ranges::upper_bound(steps_, level, {}, &Step::level);
    if (turns < end - first)
        return first[turns];
    return end == steps_.end() ? last() : *end;
}

Pace pace_of(const Run& own, const Trail& own_trail, const Trail& rivals_trail) {
    const Standing end = own.rival()->standing_in_race();
    const dungeon::Position& position = own.game().as<dungeon::Game>().position();
    const Trail::Step& here = own_trail.last();
    const Trail::Step& there = rivals_trail.after(here.level, own_trail.turns_on_level());
    Pace pace{.rival = own.rival()->header().player,
              .computer = own.header().computer ? own.header().computer->number : 0,
              .goal = end.score + 1,
              .goal_if_won = end.score / (position.rules.set->scoring.win_doubles ? 2 : 1) + 1,
              .gold = own.standing_in_race().score,
              .lead = here.gold - there.gold,
              .is_beginning = length(own.actions()) <= (own.header().tier > 0 ? 1 : 0),
              .is_ended_by_hint = own.practice() && is_rated(own.header())};
    const bool has_ended = &there == &rivals_trail.last();
    if (position.offer.empty() && there.level == here.level && there.map == here.map &&
        position.floor.contains(there.at) && there.at != here.at &&
        (!has_ended || end.status == Status::dead))
        pace.mark = {there.at, has_ended};
    return pace;
}

} // namespace brough::journal
