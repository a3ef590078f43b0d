// A ruleset is one version of one mode, such as the first gauntlet. It is a constant that holds everything
// in which modes and versions differ. The turn cycle and its verbs are all that rulesets share.
#pragma once

#include "brough/core/random.hpp"
#include "brough/dungeon/twists.hpp"

#include <vector>

namespace brough::dungeon {

class Chance;

struct Tier {
    std::array<Numbers, last_level> numbers{}; ///< For each level, before any twist has changed them.
    std::string_view step{}; ///< What it adds to the tier below, in a ruleset whose tiers are fixed steps.

    static Tier on_every_level(const Numbers& numbers) {
        Tier tier;
        tier.numbers.fill(numbers);
        return tier;
    }
};

/// How a ruleset deals. The functions that default to null are optional.
struct Dealing {
    /// The seed from which all of a run's chance is drawn.
    Seed (*luck)(Seed, int tier);
    /// Deals whatever is fixed for the whole run, before the first level.
    void (*run)(Position&, const Chance&) = nullptr;
    /// Lays out the map, the player's tile and the monsters of `position.level`.
    void (*level)(Position&, const Numbers&, Random& layout);
    /// When a level is dealt again, this carries over what must not come back.
    void (*carry_over)(const Position& before, Position& after) = nullptr;
    Spell (*spell)(const Position&, Chance&, int slot);
    /// Refills the player's slots on the way to a new level.
    void (*hand)(Position&, Chance&);
    bool keeps_spells = false; ///< True if that fills only the slots that are empty.
    void (*offer)(Position&, const Chance&) = nullptr;
};

struct Scoring {
    int hoard = 0;   ///< The gold in a hoard; 0 if the ruleset has none.
    int refusal = 0; ///< The gold for refusing an offer.
    bool win_doubles = false;
    std::optional<int> made_gold{}; ///< The most gold that spells and boons can make on one level.
};

struct Ruleset {
    std::string_view mode; ///< "classic" or "gauntlet".
    int version;
    std::span<const MonsterRow> monsters;
    std::span<const SpellRow> spells;
    std::span<const GuardianRow> guardians{}; ///< None, or one for each kind of monster.
    TwistTable twists{};
    int first_tier = 0;
    std::vector<Tier> tiers;
    /// If true, a monster that is called appears as the turn ends, and otherwise at once.
    bool calls_wait = false;
    Dealing dealing;
    Scoring scoring{};
    /// Adds to a position's hash what this ruleset uses beyond the classic dungeon. Journals store the hash.
    void (*hash_extras)(const Position&, Hash&) = nullptr;

    bool has_tier(int tier) const { return tier >= first_tier && tier < first_tier + length(tiers); }
    bool has_guardians() const { return !guardians.empty(); }
    bool has_twists() const { return !twists.all().empty(); }

    std::optional<MonsterKind> monster_named(std::string_view name) const;
    std::optional<MonsterKind> monster_drawn_as(char glyph) const;
    std::optional<Spell> spell_named(std::string_view name) const;
    std::optional<Twist> twist_named(std::string_view name) const;
};

const Ruleset& classic_rules();

/// Every ruleset, with the versions of each mode in rising order.
std::span<const Ruleset* const> all_rulesets();

/// The newest version of the rules that has a tier, where tier 0 is the classic dungeon.
int newest_rules(int tier);

} // namespace brough::dungeon
