#pragma once

#include "brough/dungeon/action.hpp"
#include "brough/dungeon/chance.hpp"
#include "brough/dungeon/event.hpp"
#include "brough/dungeon/position.hpp"

namespace brough::dungeon {

/// A run of the dungeon, as a value.
class Game {
public:
    /// Of the rules, only the ruleset and the tier are given: the seed deals the rest.
    explicit Game(Seed seed, const Rules& rules = {});
    /// Carries on from a sound position, with the seed driving chance from there.
    Game(const Position& position, Seed seed, int turns = 0)
        : position_(position), chance_(seed), turns_(turns) {}

    /// Plays a turn. Returns false, having changed nothing, if the action is not legal.
    bool play(Action action);
    bool play(std::string_view notation);

    const Position& position() const { return position_; }
    /// What a player cannot know, and so a bot must not look at.
    const Chance& chance() const { return chance_; }
    /// What the last turn did.
    const Events& events() const { return events_; }
    bool player_was_hurt() const;
    bool level_was_dealt() const;
    Standing standing() const;
    std::uint64_t hash() const;

private:
    Position position_;
    Chance chance_;
    Events events_;
    int turns_ = 0;
};

} // namespace brough::dungeon
