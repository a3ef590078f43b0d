#pragma once

#include "brough/dungeon/position.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace brough::dungeon {

/// What the player does on a turn: step, or cast the spell in a slot. A step into a monster is an attack.
/// While boons are on offer, a slot's number chooses one instead.
class Action {
public:
    static constexpr Action step(Direction direction) { return Action{static_cast<int>(direction)}; }
    /// Slots count from 0 here, and from 1 in the notation.
    static constexpr Action cast(int slot) { return Action{first_cast + slot}; }

    constexpr bool is_step() const { return index_ < first_cast; }
    constexpr Direction direction() const { return static_cast<Direction>(index_); }
    constexpr int slot() const { return index_ - first_cast; }

    friend constexpr bool operator==(Action, Action) = default;

private:
    static constexpr int first_cast = directions.size();
    constexpr explicit Action(int index) : index_(index) {}
    int index_;
};

inline constexpr int max_actions = directions.size() + max_slots;
using Actions = InlineVector<Action, max_actions>;

/// Returns the action as journals and the engine write it: `n`, `e`, `s`, `w`, or `1` to `9`.
std::string notation(Action action);
std::optional<Action> parse_action(std::string_view text);

inline constexpr Action refusal = Action::cast(boons_offered);

/// Returns the tile that a step goes toward. For a spell it returns the player's own tile.
inline Point tile_of(const Position& position, Action action) {
    return action.is_step() ? position.player.at + action.direction() : position.player.at;
}

/// Returns the monster that an action attacks, or null.
inline const Monster* target_of(const Position& position, Action action) {
    return action.is_step() ? position.monster_at(tile_of(position, action)) : nullptr;
}

/// Returns the tiles that the player may step toward: the floor, and any walls that a boon lets them enter.
inline TileSet steppable(const Position& position) {
    TileSet tiles = position.floor;
    for (const Twist twist : position.hooked<&TwistRow::into_wall>()) {
        const auto walls_to_enter = position.rules.row(twist).walls_to_enter;
        tiles |= walls_to_enter == nullptr ? TileSet::inner() : walls_to_enter(position);
    }
    return tiles;
}

inline bool is_legal(const Position& position, Action action) {
    const Player& player = position.player;
    if (position.status != Status::playing)
        return false;
    if (!position.offer.empty())
        return action == refusal || (!action.is_step() && action.slot() < position.offer.size());
    if (action.is_step())
        return steppable(position).contains(player.at + action.direction());
    return action.slot() < player.spells.size() && player.spells[action.slot()].has_value();
}
Actions legal_actions(const Position& position);

/// Returns the verb for a step into a wall, such as "dig", or "" if no boon allows such a step.
std::string_view wall_verb(const Position& position);

/// Describes an action for the player: "go north", "attack east", "cast bolt".
std::string describe(const Position& position, Action action);
/// Describes an action as the subject of a sentence: "going north", "casting bolt".
std::string describe_doing(const Position& position, Action action);

} // namespace brough::dungeon
