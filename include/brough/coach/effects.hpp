// One thing that the player's action does before the monsters move, worked out by playing the rules.
#pragma once

#include "brough/dungeon/action.hpp"
#include "brough/dungeon/event.hpp"

#include <string>
#include <vector>

namespace brough::coach {

struct Effect {
    /// An effect has a kind of its own only if the coach's reasoning needs to recognise it.
    enum class Kind : std::uint8_t {
        other,
        leaves,
        kills,
        hits,
        stuns,
        shields,
        gambles, ///< It moves the player or the monsters at random.
        heals_player,
        kills_player,
        makes_gold,
        prepares, ///< It gives a power attack, or copies spells.
        heals_monsters,
        calls,
    };

    std::string phrase; ///< It is written to follow "it", as in "kills the bird".
    Kind kind = Kind::other;
    TileSet monsters{}; ///< The tiles of the monsters that the phrase names.

    friend bool operator==(const Effect&, const Effect&) = default;
};

/// The effects that help the player come first.
using Effects = std::vector<Effect>;

/// Lists the effects that an action has on every outcome of chance.
Effects effects_of(const dungeon::Position& position, dungeon::Action action);

bool does(const Effects& effects, Effect::Kind kind);
/// Returns the monsters that the effects of one kind name.
TileSet monsters_in(const Effects& effects, Effect::Kind kind);
std::vector<std::string> phrases_of(const Effects& effects);

/// Returns the boons without which an action would not have this kind of effect, or not on all of `monsters`.
dungeon::TwistSet boons_behind(const dungeon::Position& position, dungeon::Action action, Effect::Kind kind,
                               TileSet monsters);

/// Names boons as the cause of an effect, as in " with the help of gust and sting". It is empty for none.
std::string with_help_of(dungeon::TwistSet boons, const dungeon::Rules& rules);

/// Returns the rays, opened walls, blows and healing that a spell brings on every outcome, for drawing before
/// it is cast. Each creature's events are on the tile where it stands now.
dungeon::Events preview(const dungeon::Position& position, dungeon::Action cast);

} // namespace brough::coach
