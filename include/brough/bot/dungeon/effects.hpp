// What the player's own part of a turn does, worked out by playing the rules.
#pragma once

#include "brough/dungeon/action.hpp"
#include "brough/dungeon/event.hpp"

#include <string>
#include <vector>

namespace brough::bot {

struct Effect {
    /// Only those that some reasoning tells apart have a kind of their own.
    enum class Kind : std::uint8_t {
        other,
        leaves,
        kills,
        stuns,
        shields,
        gambles, ///< It leaves the place of the player or the monsters to chance.
        heals_player,
        kills_player,
        makes_gold,
        prepares, ///< It gives power, or copies spells.
        heals_monsters,
        calls,
    };

    std::string phrase; ///< To follow "it".
    Kind kind = Kind::other;
    TileSet monsters{}; ///< Those that it names.

    friend bool operator==(const Effect&, const Effect&) = default;
};

/// The best first.
using Effects = std::vector<Effect>;

/// What an action is sure to do, however chance falls.
Effects effects_of(const dungeon::Position& position, dungeon::Action action);

bool does(const Effects& effects, Effect::Kind kind);
std::vector<std::string> phrases_of(const Effects& effects);

/// The rays, walls, blows and healing of a spell, less whatever is left to chance.
dungeon::Events preview(const dungeon::Position& position, dungeon::Action cast);

} // namespace brough::bot
