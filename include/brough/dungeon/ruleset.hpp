// A ruleset is one version of one mode, such as the first gauntlet. It holds everything in which modes and
// versions differ. A new one starts as a copy of the one before it, and changes what differs.
#pragma once

#include "brough/core/inline_vector.hpp"
#include "brough/core/random.hpp"
#include "brough/dungeon/twists.hpp"

#include <vector>

namespace brough::dungeon {

class Chance;

struct Tier {
    /// These are each level's numbers before any twist changes them.
    std::array<Numbers, last_level> numbers{};
    /// This sentence says what the tier adds to the one below, if tiers are fixed steps.
    std::string_view step{};

    static Tier on_every_level(const Numbers& numbers) {
        Tier tier;
        tier.numbers.fill(numbers);
        return tier;
    }
};

/// The functions with which a ruleset deals levels, spells and offers. Those that default to null are
/// optional.
struct Dealing {
    /// Derives the seed of the run's random streams from the seed that the player sees.
    Seed (*luck)(Seed, int tier, int version);
    /// Deals whatever is fixed for the whole run, before the first level.
    void (*run)(Position&, const Chance&) = nullptr;
    /// Lays out the map, the player's tile and the monsters of `position.level`.
    void (*level)(Position&, const Numbers&, Random& layout);
    /// When mulligan deals a level again, this removes from the new map what must not come back, such as the
    /// hoard.
    void (*carry_over)(const Position& before, Position& after) = nullptr;
    Spell (*spell)(const Position&, Chance&, int slot);
    /// Refills the player's slots on the way to a new level.
    void (*hand)(Position&, Chance&);
    bool keeps_spells = false; ///< It is true if `hand` fills only the empty slots.
    void (*offer)(Position&, const Chance&) = nullptr;
};

struct Scoring {
    int hoard = 0;   ///< A hoard is worth this much gold. It is 0 if the ruleset has no hoards.
    int refusal = 0; ///< Refusing an offer is worth this much gold.
    bool win_doubles = false;
    std::optional<int> made_gold{}; ///< Spells and boons can make at most this much gold on one level.
};

struct Ruleset {
    std::string_view mode; ///< The mode is "classic" or "gauntlet".
    int version;
    std::vector<MonsterRow> monsters;
    std::vector<SpellRow> spells;
    /// This is empty, or has one guardian for each kind of monster.
    std::vector<GuardianRow> guardians{};
    TwistTable twists{};
    int first_tier = 0;
    std::vector<Tier> tiers;
    /// If this is true, a monster that gold or a spell calls appears at the end of the turn, and otherwise at
    /// once.
    bool calls_wait = false;
    /// If this is true, the guardian's death wins the run. Otherwise it opens the last exit.
    bool guardian_ends_run = false;
    /// If this is true, the action that brings a monster onto the board cannot also harm it.
    bool shelters_newcomers = false;
    /// If this is true, an attack on a monster that is resting already still counts as a stun for boons.
    bool attacks_always_stun = false;
    Dealing dealing;
    Scoring scoring{};
    /// Adds to a position's hash what this ruleset uses beyond the classic dungeon. Journals store the hash.
    void (*hash_extras)(const Position&, Hash&) = nullptr;

    bool has_tier(int tier) const { return tier >= first_tier && tier < first_tier + length(tiers); }
    bool has_guardians() const { return !guardians.empty(); }
    bool has_twists() const { return !twists.all().empty(); }

    InlineVector<MonsterKind, most_monster_kinds> kinds() const;
    std::optional<MonsterKind> monster_named(std::string_view name) const;
    std::optional<MonsterKind> monster_drawn_as(char glyph) const;
    std::optional<Spell> spell_named(std::string_view name) const;
    std::optional<Twist> twist_named(std::string_view name) const;
};

const Ruleset& classic_rules();

/// Returns every version of the mode that has a tier, the oldest first. Tier 0 is the classic dungeon.
std::span<const Ruleset* const> rulesets_of(int tier);

int newest_rules(int tier);

} // namespace brough::dungeon
