#pragma once

#include "brough/core/inline_vector.hpp"
#include "brough/core/standing.hpp"
#include "brough/core/tile_set.hpp"
#include "brough/dungeon/health.hpp"
#include "brough/dungeon/rules.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

namespace brough::dungeon {

inline constexpr int arrival_turns = 2;
inline constexpr int full_shield = 2;

using Hand = InlineVector<std::optional<Spell>, max_slots>;

struct Player {
    Point at;
    Health hp = 3_hp;
    Direction facing = Direction::west;
    bool power = false;
    int shield = 0;
    Hand spells;

    int spells_held() const {
        return spells.size() - static_cast<int>(std::ranges::count(spells, std::optional<Spell>{}));
    }

    friend bool operator==(const Player&, const Player&) = default;
};

struct Monster {
    MonsterKind kind{};
    Point at;
    Health hp;
    bool stunned = false;
    bool guardian = false;
    int arriving = 0;

    /// `arriving` counts down just before a monster's turn, so a monster at 1 will act on its next turn.
    bool still_arriving() const { return arriving > 1; }
    bool acts_next_turn() const { return !stunned && !still_arriving(); }

    friend bool operator==(const Monster&, const Monster&) = default;
};

/// All that a player can know about a run. It holds no random state.
struct Position {
    Rules rules{};
    Status status = Status::playing;
    int level = 1;
    int score = 0;
    int spawn_in = Numbers{}.first_spawn_gap;
    int spawn_gap = spawn_in;
    TileSet floor; ///< This is every passable tile, including the exit and those with gold.
    TileSet gold;
    TileSet hoard;  ///< The hoard is a large pile of gold, and there is at most one.
    TileSet spikes; ///< Each hurts the player once, on being stepped on. Monsters ignore them.
    TileSet marked; ///< The tiles that the guardian will strike when it next acts.
    /// Spells and boons can still make this much gold on this level, if the ruleset limits it.
    int spare_gold = 0;
    int guardian_phase = 1;
    Point exit;
    TwistSet spent; ///< These twists act once a level, and have already done so on this one.
    /// While these boons are on offer, the only legal actions are answers to the offer.
    InlineVector<Twist, boons_offered> offer;
    /// If the offer brings an omen, this holds the omen that comes with each answer.
    InlineVector<Twist, boons_offered + 1> prices;
    Player player;
    /// These are the living monsters, with the oldest first.
    InlineVector<Monster, TileSet::inner().size()> monsters;

    /// Returns false if the next monster is so far off that there is in effect no spawn clock, as in a
    /// puzzle.
    bool has_clock() const { return spawn_in < 100; }

    /// Returns the omens and boons that are in force.
    TwistSet twists() const { return rules.boons | rules.omens_on(level); }

    /// Returns the twists in force that change one kind of monster.
    TwistSet changes_to(MonsterKind kind) const { return twists() & rules.set->twists.about(kind); }

    /// Returns the twists in force that define a given hook.
    template <auto Hook>
    TwistSet hooked() const {
        const TwistSet having = rules.set->twists.with_hook<Hook>();
        return having.empty() ? having : having & twists();
    }

    Numbers numbers() const { return numbers_under(hooked<&TwistRow::tune>()); }

    /// Returns the level's numbers as they would be with only these twists, which must all have a `tune`
    /// hook.
    Numbers numbers_under(TwistSet tuners) const {
        Numbers numbers = rules.tier_row().numbers[static_cast<std::size_t>(level) - 1];
        for (const Twist twist : tuners)
            rules.row(twist).tune(numbers);
        return numbers;
    }

    Health health_of(MonsterKind kind) const { return rules.row(kind).health + numbers().bonus(kind).health; }
    Health blow_of(MonsterKind kind) const { return blow + numbers().bonus(kind).blow; }

    Health blow_of(const Monster& monster) const {
        return monster.guardian ? guardians_blow(monster.kind) : blow_of(monster.kind);
    }
    Health guardians_blow(MonsterKind kind) const {
        return numbers().guardian_blow + rules.guardian_row(kind).extra_blow;
    }

    /// Returns the omen that has given a kind of monster a new form, or null.
    const TwistRow* form_of(MonsterKind kind) const {
        for (const Twist omen : changes_to(kind))
            if (!rules.row(omen).look.empty())
                return &rules.row(omen);
        return nullptr;
    }

    /// Returns the name that the player sees: the guardian's, or the form's, or else the kind's.
    std::string_view name_of(MonsterKind kind, bool is_guardian) const {
        if (is_guardian)
            return rules.guardian_row(kind).name;
        const TwistRow* form = form_of(kind);
        return form == nullptr ? rules.row(kind).name : form->name;
    }
    std::string_view name_of(const Monster& monster) const { return name_of(monster.kind, monster.guardian); }

    /// Returns the guardian, or null if there is none on the board. While it lives, the exit is ordinary
    /// floor.
    const Monster* guardian() const {
        const Monster* found = std::ranges::find(monsters, true, &Monster::guardian);
        return found == monsters.end() ? nullptr : found;
    }

    /// Returns true if the run is won here by killing the guardian, and not by an exit.
    bool ends_with_guardian() const {
        return rules.set->guardian_ends_run && rules.guardian && level == last_level;
    }
    /// Returns where the player must go next: to the guardian while there is one, and otherwise to the exit.
    Point way_out() const { return guardian() == nullptr ? exit : guardian()->at; }

    /// Returns the length of the shortest walk from a tile to the exit, or to the guardian if it takes the
    /// exit's place. It ignores monsters.
    std::optional<int> steps_to_exit(Point tile) const {
        return walk_length(tile, TileSet::of(ends_with_guardian() ? way_out() : exit), floor);
    }

    /// Returns the tiles that the player could walk to in some steps, ignoring monsters.
    TileSet within_walk(int steps) const { return TileSet::of(player.at).spread(floor, steps); }
    TileSet treasure() const { return gold | hoard; }
    TileSet prizes() const { return treasure() | TileSet::of(exit); }

    /// Returns the spell in a slot, which must not be empty.
    const SpellRow& spell_in(int slot) const { return rules.row(player.spells[slot].value()); }

    TileSet monster_tiles() const {
        TileSet tiles;
        for (const Monster& monster : monsters)
            tiles.insert(monster.at);
        return tiles;
    }
    TileSet free_tiles() const { return floor - monster_tiles() - TileSet::of(player.at); }
    const Monster* monster_at(Point tile) const {
        const Monster* found = std::ranges::find(monsters, tile, &Monster::at);
        return found == monsters.end() ? nullptr : found;
    }
    Monster* monster_at(Point tile) { return const_cast<Monster*>(std::as_const(*this).monster_at(tile)); }

    friend bool operator==(const Position&, const Position&) = default;
};

/// Returns the position with one omen or boon taken out of its rules.
Position without(Twist twist, Position position);

std::uint64_t hash(const Position& position);

/// Says why the rules cannot play a position, if they cannot.
std::optional<std::string> find_fault(const Position& position);

} // namespace brough::dungeon
