#pragma once

#include "brough/dungeon/position.hpp"

namespace brough::dungeon {

/// Who or what takes part in an event. Monsters, spells and twists convert to it.
struct Actor {
    enum class Kind : std::uint8_t { nobody, player, monster, spell, twist, spikes, wall };

    constexpr Actor() = default;
    constexpr explicit Actor(Kind only) : kind(only) {}
    constexpr Actor(MonsterKind monster) : kind(Kind::monster), index(static_cast<std::uint8_t>(monster)) {}
    constexpr Actor(const Monster& monster)
        : kind(Kind::monster), index(static_cast<std::uint8_t>(monster.kind)), guardian(monster.guardian) {}
    constexpr Actor(Spell spell) : kind(Kind::spell), index(static_cast<std::uint8_t>(spell)) {}
    constexpr Actor(Twist twist) : kind(Kind::twist), index(static_cast<std::uint8_t>(twist)) {}

    friend constexpr bool operator==(Actor, Actor) = default;

    Kind kind = Kind::nobody;
    std::uint8_t index = 0; ///< The row of the monster, spell or twist in the ruleset's table.
    bool guardian = false;
};

inline constexpr Actor the_player{Actor::Kind::player};

/// Returns "player", or the name in the ruleset's table. It returns "" for nobody.
inline std::string_view name(Actor actor, const Rules& rules) {
    switch (actor.kind) {
    case Actor::Kind::player: return "player";
    case Actor::Kind::monster: return rules.row(static_cast<MonsterKind>(actor.index)).name;
    case Actor::Kind::spell: return rules.row(Spell{actor.index}).name;
    case Actor::Kind::twist: return rules.row(Twist{actor.index}).name;
    case Actor::Kind::spikes: return "spikes";
    case Actor::Kind::wall: return "wall";
    case Actor::Kind::nobody: break;
    }
    return "";
}

/// Returns the name that the player sees, which for a monster may be that of its form or of the guardian.
inline std::string_view name(Actor actor, const Position& position) {
    return actor.kind == Actor::Kind::monster
               ? position.name_of(static_cast<MonsterKind>(actor.index), actor.guardian)
               : name(actor, position.rules);
}

} // namespace brough::dungeon
