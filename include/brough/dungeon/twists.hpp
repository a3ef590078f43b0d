#pragma once

#include "brough/core/tile_set.hpp"
#include "brough/dungeon/numbers.hpp"
#include "brough/dungeon/spells.hpp"
#include "brough/dungeon/twist_set.hpp"

#include <optional>
#include <span>
#include <tuple>
#include <vector>

namespace brough::dungeon {

struct Position;

/// Says whether a twist can do more damage to the player than one ordinary blow from each monster in reach.
enum class Harm : std::uint8_t {
    none,
    blockable, ///< It can, but only through `Turn::hurt_player`, which a shield stops.
    any,
};

/// What a twist's hooks are able to do. The danger marks and the solver take short cuts only where the powers
/// of every twist in force allow them. The defaults allow none, so a row that says nothing is slower to
/// search but never wrong.
struct Powers {
    static constexpr int anywhere = 2 * board_size.width;

    /// The greatest distance, ignoring walls, from which this twist lets a monster do harm on its turn. It is
    /// 0 if the twist lengthens no monster's reach.
    int reach = anywhere;
    Harm harm = Harm::any;
    /// It is true if the twist can move the player, make or fetch gold, or give a spell.
    bool hastens_escape = true;
};

inline constexpr Powers no_powers{0, Harm::none, false};
inline constexpr Powers hastens{0, Harm::none, true};
inline constexpr Powers hurts_player{0, Harm::blockable, false};

constexpr Powers strikes_from(int reach) {
    return {reach, Harm::none, false};
}

/// The effects that one boon can cause and another can build on.
enum class Verb : std::uint8_t { none, stun, push, dig };

/// An omen or a boon. It acts only through its hooks, which the turn calls for the twists in force.
/// A hook that does something says so with `Turn::announce`, which brings the row's `news` to the player.
struct TwistRow {
    std::string_view name;
    std::string_view brief;  ///< The sidebar shows this.
    std::string_view detail; ///< Help and offers show this.
    std::string_view news{};
    int weight = 0; ///< An omen uses up this much of a tier's budget, in a ruleset that has budgets.
    /// If the twist changes only one kind of monster, its hooks that take a monster are called only for that
    /// kind.
    std::optional<MonsterKind> monster{};

    /// If this is set, the omen gives its monster a new form, which takes the omen's name and is drawn as
    /// these three characters.
    std::string_view look{};
    /// A boon that `needs` an effect is offered only to a player who holds a boon that `gives` it.
    Verb needs = Verb::none;
    Verb gives = Verb::none;
    /// This names the twists that it would cancel or be cancelled by, with spaces between. No offer brings
    /// them together.
    std::string_view clashes{};
    std::string_view
        partners{}; ///< This names the boons that it works with, in the same way. Offers show that.
    Powers powers{};

    void (*tune)(Numbers&) = nullptr;
    /// It is called when the omen comes into force.
    void (*on_waking)(Turn&) = nullptr;

    // These hooks are called during the player's action.
    void (*after_step)(Turn&, Direction faced_before) = nullptr;
    /// Returns the other tiles that an attack on a target also hits.
    TileSet (*widen)(const Position&, Point target) = nullptr;
    /// It is called for each tile that the attack hit.
    void (*after_attack)(Turn&, Point target) = nullptr;
    void (*after_gold)(Turn&) = nullptr;
    void (*before_cast)(Turn&, int slot, Spell) = nullptr;
    void (*after_cast)(Turn&, int slot, Spell) = nullptr;
    /// Defining this makes a step into an inner wall legal. It is called in place of that step.
    void (*into_wall)(Turn&, Point wall) = nullptr;
    std::string_view wall_verb = "dig"; ///< This is the verb that describes such a step.
    /// Returns the inner walls that `into_wall` applies to. By default it applies to all.
    TileSet (*walls_to_enter)(const Position&) = nullptr;

    // These hooks are called during the monsters' moves.
    /// It is called before a monster's usual move, and returns true if it has replaced that move.
    bool (*instead)(Turn&, const Monster&) = nullptr;
    /// Returns the `open` tiles that a chasing monster should prefer to the `nearer` ones. It must not change
    /// the position.
    TileSet (*steer)(Turn&, const Monster&, TileSet open, TileSet nearer) = nullptr;
    /// It is called after a monster has hurt the player.
    void (*after_blow)(Turn&, const Monster&) = nullptr;
    /// Returns those of the free tiles on which a new monster should appear.
    TileSet (*arrive)(const Position&, TileSet tiles) = nullptr;

    // These hooks can be called at any point in a turn.
    void (*after_death)(Turn&, const Monster& dead) = nullptr;
    void (*after_stun)(Turn&, const Monster&) = nullptr;
    /// It is called when a monster has been pushed, and has lived through that.
    void (*after_push)(Turn&, const Monster&) = nullptr;
    /// It is called when a pushed monster runs into a wall.
    void (*after_crash)(Turn&, Point wall) = nullptr;
    /// It is called when the player turns a wall into floor.
    void (*after_dig)(Turn&, Point wall) = nullptr;
    /// Returns true to prevent damage to a monster.
    bool (*stops_hurt)(Turn&, const Monster&) = nullptr;
    /// Returns true to prevent damage to the player.
    bool (*stops_harm)(Turn&) = nullptr;
    /// Returns true to prevent a monster from being stunned.
    bool (*stops_stun)(Turn&, const Monster&) = nullptr;

    int last_offer = last_level; ///< The boon is not offered after this level, because it would do nothing.
};

/// Every hook of a row. `Turn` can call only those that are listed here.
inline constexpr std::tuple hooks{
    &TwistRow::tune,        &TwistRow::after_step, &TwistRow::after_attack, &TwistRow::after_gold,
    &TwistRow::after_cast,  &TwistRow::into_wall,  &TwistRow::instead,      &TwistRow::steer,
    &TwistRow::after_blow,  &TwistRow::arrive,     &TwistRow::after_death,  &TwistRow::stops_harm,
    &TwistRow::stops_stun,  &TwistRow::widen,      &TwistRow::before_cast,  &TwistRow::after_stun,
    &TwistRow::after_crash, &TwistRow::after_dig,  &TwistRow::stops_hurt,   &TwistRow::after_push};

/// Omens are numbered from 0, and boons from here.
inline constexpr std::size_t first_boon = TwistSet::capacity / 2;

constexpr bool is_omen(Twist twist) {
    return static_cast<std::size_t>(twist) < first_boon;
}

/// Reordering these rows would change what each seed deals, and the order in which hooks are called.
struct TwistRows {
    std::vector<TwistRow> omens;
    std::vector<TwistRow> boons;
};

/// A ruleset's omens and boons, with an index of them by hook and by power.
class TwistTable {
public:
    TwistTable() = default;
    explicit TwistTable(TwistRows rows);

    const TwistRow& operator[](Twist twist) const {
        const auto index = static_cast<std::size_t>(twist);
        return is_omen(twist) ? rows_.omens[index] : rows_.boons[index - first_boon];
    }
    /// A later version of the rules starts from a copy of these.
    const TwistRows& rows() const { return rows_; }

    TwistSet omens() const { return omens_; }
    TwistSet boons() const { return boons_; }
    TwistSet all() const { return omens_ | boons_; }

    /// Returns the twists whose rows pass a test.
    template <typename Test>
    TwistSet where(Test test) const {
        TwistSet twists;
        for (const Twist twist : all())
            if (test((*this)[twist]))
                twists.insert(twist);
        return twists;
    }

    template <auto Hook>
    TwistSet with_hook() const {
        return std::get<index_of<Hook>()>(hooked_);
    }
    /// Returns the twists that change one kind of monster.
    TwistSet about(MonsterKind kind) const { return about_[static_cast<std::size_t>(kind)]; }

    /// Returns the twists that no run can hold beside this one, because one would cancel the other. Two forms
    /// of one monster always clash.
    TwistSet clashing_with(Twist twist) const;
    TwistSet partners_of(Twist twist) const;

    // These return the twists that have each of the `Powers`.
    TwistSet reaching() const { return reaching_; }
    TwistSet harmful() const { return harmful_; }
    TwistSet unblockable() const { return unblockable_; }
    TwistSet hastening() const { return hastening_; }

private:
    /// Hooks have different types, so they are compared as template arguments.
    template <auto Value>
    struct Constant {};

    template <auto Hook, std::size_t Index = 0>
    static constexpr std::size_t index_of() {
        if constexpr (std::is_same_v<Constant<std::get<Index>(hooks)>, Constant<Hook>>)
            return Index;
        else
            return index_of<Hook, Index + 1>();
    }

    TwistRows rows_;
    TwistSet omens_;
    TwistSet boons_;
    std::array<TwistSet, std::tuple_size_v<decltype(hooks)>> hooked_{};
    std::array<TwistSet, most_monster_kinds> about_{};
    TwistSet reaching_;
    TwistSet harmful_;
    TwistSet unblockable_;
    TwistSet hastening_;
};

} // namespace brough::dungeon
