#pragma once

#include "brough/dungeon/rules.hpp"

namespace brough::dungeon {

/// Who or what takes part in an event. Monsters, spells and twists convert to it.
struct Actor {
    enum class Kind : std::uint8_t { nobody, player, monster, spell, twist };

    constexpr Actor() = default;
    constexpr explicit Actor(Kind only) : kind(only) {}
    constexpr Actor(MonsterKind monster) : kind(Kind::monster), index(static_cast<std::uint8_t>(monster)) {}
    constexpr Actor(Spell spell) : kind(Kind::spell), index(static_cast<std::uint8_t>(spell)) {}
    constexpr Actor(Twist twist) : kind(Kind::twist), index(static_cast<std::uint8_t>(twist)) {}

    friend constexpr bool operator==(Actor, Actor) = default;

    Kind kind = Kind::nobody;
    std::uint8_t index = 0; ///< In its table.
};

inline constexpr Actor the_player{Actor::Kind::player};

/// "player", or its name in its table; empty for nobody.
inline std::string_view name(Actor actor, const Rules& rules) {
    switch (actor.kind) {
    case Actor::Kind::player: return "player";
    case Actor::Kind::monster: return rules.row(static_cast<MonsterKind>(actor.index)).name;
    case Actor::Kind::spell: return rules.row(Spell{actor.index}).name;
    case Actor::Kind::twist: return rules.row(Twist{actor.index}).name;
    case Actor::Kind::nobody: break;
    }
    return "";
}

} // namespace brough::dungeon
