#pragma once

#include "brough/dungeon/action.hpp"
#include "brough/dungeon/chance.hpp"
#include "brough/dungeon/event.hpp"
#include "brough/dungeon/position.hpp"

#include <algorithm>

namespace brough::dungeon {

/// A run of the dungeon. Copying it copies the whole game, including its random state.
class Game {
public:
    /// Starts a run. Only the ruleset and the tier of `rules` are used, because the seed deals the rest.
    explicit Game(const GameSeed& seed, const Rules& rules = {});
    /// Continues from a valid position, with all later chance drawn from `seed`.
    Game(const Position& position, const GameSeed& seed, int turns = 0)
        : position_(position), chance_(seed), turns_(turns) {}

    /// Plays a turn. Returns false, having changed nothing, if the action is not legal.
    bool play(Action action);
    bool play(std::string_view notation);

    const Position& position() const { return position_; }
    /// The player cannot know the random state, so a bot must not look at it.
    const Chance& chance() const { return chance_; }
    /// Returns the events of the last turn.
    const Events& events() const { return events_; }
    /// Returns the position that the last turn began in. It means nothing while there are no events.
    const Position& before() const { return before_; }
    bool player_was_hurt() const { return std::ranges::any_of(events_, &Event::hurts_player); }
    bool level_was_dealt() const { return has(events_, EventKind::level); }
    Standing standing() const;
    std::uint64_t hash() const;

private:
    Position position_;
    Position before_;
    Chance chance_;
    Events events_;
    int turns_ = 0;
};

} // namespace brough::dungeon
