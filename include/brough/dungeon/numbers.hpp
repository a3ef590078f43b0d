#pragma once

#include "brough/dungeon/limits.hpp"
#include "brough/dungeon/monsters.hpp"

#include <array>

namespace brough::dungeon {

/// The numbers that a tier or a twist can change. The defaults are the classic dungeon's, so they must never
/// change.
struct Numbers {
    /// Extra hit points and damage for one kind of monster.
    struct Bonus {
        Health health{};
        Health blow{};

        friend bool operator==(const Bonus&, const Bonus&) = default;
    };

    Health most_health = max_health; ///< The player cannot heal above this.
    Health exit_heals = 1_hp;
    int gold_per_slot = 3;
    int most_slots = max_slots;
    int calls_per_gold = 1;
    int calls_per_hoard = 3;
    int first_spawn_gap = 15;
    int extra_monsters = 1; ///< A new level has this many more monsters than its number.
    /// This many are removed after the level is laid out, so that the map stays the same for every player.
    int monsters_spared = 0;
    bool offer_brings_omen = false;
    Health guardian_health = 7_hp;
    Health guardian_blow = 2_hp;
    std::array<Bonus, most_monster_kinds> bonuses{};

    Bonus& bonus(MonsterKind kind) { return bonuses[static_cast<std::size_t>(kind)]; }
    const Bonus& bonus(MonsterKind kind) const { return bonuses[static_cast<std::size_t>(kind)]; }

    friend bool operator==(const Numbers&, const Numbers&) = default;
};

} // namespace brough::dungeon
