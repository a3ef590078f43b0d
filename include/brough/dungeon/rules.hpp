#pragma once

#include "brough/dungeon/ruleset.hpp"

#include <array>

namespace brough::dungeon {

/// The rules that one position is played under: a ruleset, a tier of it, and the run's omens and boons.
/// Whatever plays or imagines a turn reads them from the position.
struct Rules {
    const Ruleset* set = &classic_rules();
    int tier = 0;
    std::optional<MonsterKind> guardian{}; ///< This kind's guardian waits on the last level.
    TwistSet boons{};
    /// These are the omens in force on each level, with level 1 at index 0.
    std::array<TwistSet, last_level> awake{};

    const MonsterRow& row(MonsterKind kind) const { return set->monsters[static_cast<std::size_t>(kind)]; }
    const SpellRow& row(Spell spell) const { return set->spells[static_cast<std::size_t>(spell)]; }
    const TwistRow& row(Twist twist) const { return set->twists[twist]; }
    const GuardianRow& guardian_row(MonsterKind kind) const {
        return set->guardians[static_cast<std::size_t>(kind)];
    }
    const Tier& tier_row() const { return set->tiers[static_cast<std::size_t>(tier - set->first_tier)]; }

    TwistSet omens() const { return awake.back(); }
    TwistSet omens_on(int level) const { return awake[static_cast<std::size_t>(level) - 1]; }

    void add_omen(Twist omen, int wakes) {
        for (auto level = static_cast<std::size_t>(wakes); level <= awake.size(); ++level)
            awake[level - 1].insert(omen);
    }

    /// Puts an omen or a boon in force on every level.
    void add(Twist twist) { is_omen(twist) ? add_omen(twist, 1) : boons.insert(twist); }

    /// Returns the first level on which an omen is in force. The run must have that omen.
    int waking_of(Twist omen) const {
        int level = 1;
        while (!omens_on(level).contains(omen))
            ++level;
        return level;
    }

    friend bool operator==(const Rules&, const Rules&) = default;
};

/// Returns the rules for a new run on a tier, where tier 0 is the classic dungeon. They are the newest,
/// unless a version is given. Throws Error if no ruleset has that tier in that version.
Rules rules_for(int tier, std::optional<int> version = {});

} // namespace brough::dungeon
