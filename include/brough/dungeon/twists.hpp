#pragma once

#include "brough/core/tile_set.hpp"
#include "brough/dungeon/numbers.hpp"
#include "brough/dungeon/spells.hpp"
#include "brough/dungeon/twist_set.hpp"

#include <optional>
#include <span>
#include <tuple>

namespace brough::dungeon {

struct Position;

/// What a twist can cost the player, beyond one usual blow from each monster that has the player in reach.
enum class Harm : std::uint8_t {
    none,
    blockable, ///< More, but only through `Turn::hurt_player`, which a shield stops.
    any,
};

/// What a twist's hooks are able to do. The danger marks and the solver take short cuts only where the powers
/// of every twist in force allow them. The defaults allow none, so a row that says nothing is slower to
/// search but never wrong.
struct Powers {
    static constexpr int anywhere = 2 * board_size.width;

    /// The furthest from the player, in steps across walls, that a monster can stand as its turn comes and
    /// still do harm because of this twist. It is 0 if the twist lengthens no monster's reach.
    int reach = anywhere;
    Harm harm = Harm::any;
    /// True if it can move the player, make or fetch gold, or give a spell.
    bool hastens_escape = true;
};

inline constexpr Powers no_powers{0, Harm::none, false};
inline constexpr Powers hurts_player{0, Harm::blockable, false};

constexpr Powers strikes_from(int reach) {
    return {reach, Harm::none, false};
}

/// The verbs that one boon can supply to another.
enum class Verb : std::uint8_t { none, stun, push, dig };

/// An omen or a boon. It acts only through its hooks, which the turn calls for the twists in force.
/// A hook that does something says so with `Turn::announce`, which brings the row's `news` to the player.
struct TwistRow {
    std::string_view name;
    std::string_view brief;  ///< For the sidebar.
    std::string_view detail; ///< For help and offers.
    std::string_view news{};
    int weight = 0; ///< What an omen takes of a tier's budget, in a ruleset that has budgets.
    /// The kind of monster that it changes. Hooks that take a monster are then called for no other.
    std::optional<MonsterKind> monster{};

    /// An omen that gives its monster a new form draws it as these three characters, and renames it.
    std::string_view look{};
    /// A boon that feeds on a verb is offered only to a player who holds a boon that `gives` that verb.
    Verb needs = Verb::none;
    Verb gives = Verb::none;
    /// The twists that it would cancel or be cancelled by, with spaces between. No offer brings them
    /// together.
    std::string_view clashes{};
    Powers powers{};

    void (*tune)(Numbers&) = nullptr;
    /// The omen has just woken.
    void (*on_waking)(Turn&) = nullptr;

    // The player's turn.
    void (*after_step)(Turn&, Direction faced_before) = nullptr;
    /// The other tiles that an attack on a target also hits.
    TileSet (*widen)(const Position&, Point target) = nullptr;
    /// It is called for each tile that the attack hit.
    void (*after_attack)(Turn&, Point target) = nullptr;
    void (*after_gold)(Turn&) = nullptr;
    void (*before_cast)(Turn&, int slot, Spell) = nullptr;
    void (*after_cast)(Turn&, int slot, Spell) = nullptr;
    /// Makes a step into an inner wall legal, and says what it does.
    void (*into_wall)(Turn&, Point wall) = nullptr;
    std::string_view wall_verb = "dig"; ///< What such a step is called.
    /// Which inner walls `into_wall` applies to, if not all of them.
    TileSet (*walls_to_enter)(const Position&) = nullptr;

    // The monsters' turn.
    /// True if it has taken the place of the monster's usual act.
    bool (*instead)(Turn&, const Monster&) = nullptr;
    /// Which of the `open` tiles a chaser prefers, in place of those that are `nearer`. It changes nothing.
    TileSet (*steer)(Turn&, const Monster&, TileSet open, TileSet nearer) = nullptr;
    /// The monster has hurt the player.
    void (*after_blow)(Turn&, const Monster&) = nullptr;
    /// Which of some tiles a new monster prefers.
    TileSet (*arrive)(const Position&, TileSet tiles) = nullptr;

    // Either.
    void (*after_death)(Turn&, const Monster& dead) = nullptr;
    void (*after_stun)(Turn&, const Monster&) = nullptr;
    /// A monster that was pushed has run into the wall on a tile.
    void (*after_crash)(Turn&, Point wall) = nullptr;
    /// The player has turned a wall into floor.
    void (*after_dig)(Turn&, Point wall) = nullptr;
    /// True if the monster is not hurt after all.
    bool (*stops_hurt)(Turn&, const Monster&) = nullptr;
    /// True if the player takes no harm after all.
    bool (*stops_harm)(Turn&) = nullptr;
    /// True if the monster is not stunned after all.
    bool (*stops_stun)(Turn&, const Monster&) = nullptr;

    int last_offer = last_level; ///< After this level a boon would do nothing, and is not offered.
};

/// Every hook of a row. `Turn` can call only those that are listed here.
inline constexpr std::tuple hooks{
    &TwistRow::tune,        &TwistRow::after_step, &TwistRow::after_attack, &TwistRow::after_gold,
    &TwistRow::after_cast,  &TwistRow::into_wall,  &TwistRow::instead,      &TwistRow::steer,
    &TwistRow::after_blow,  &TwistRow::arrive,     &TwistRow::after_death,  &TwistRow::stops_harm,
    &TwistRow::stops_stun,  &TwistRow::widen,      &TwistRow::before_cast,  &TwistRow::after_stun,
    &TwistRow::after_crash, &TwistRow::after_dig,  &TwistRow::stops_hurt};

/// Omens are numbered from 0, and boons from here.
inline constexpr std::size_t first_boon = TwistSet::capacity / 2;

constexpr bool is_omen(Twist twist) {
    return static_cast<std::size_t>(twist) < first_boon;
}

/// A ruleset's omens and boons, with an index of them by hook and by power.
class TwistTable {
public:
    /// Tables of rows, which are joined end to end. They must outlive this one.
    using Parts = std::initializer_list<std::span<const TwistRow>>;

    TwistTable() = default;
    /// Seeds depend on the order of the rows, and hooks are called in it.
    TwistTable(Parts omen_rows, Parts boon_rows);

    const TwistRow& operator[](Twist twist) const { return *rows_[static_cast<std::size_t>(twist)]; }

    TwistSet omens() const { return omens_; }
    TwistSet boons() const { return boons_; }
    TwistSet all() const { return omens_ | boons_; }

    /// The twists whose rows pass a test.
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
    /// The twists that change one kind of monster.
    TwistSet about(MonsterKind kind) const { return about_[static_cast<std::size_t>(kind)]; }

    // The twists that have each of the `Powers`.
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

    TwistSet number(Parts parts, std::size_t first);

    std::array<const TwistRow*, TwistSet::capacity> rows_{};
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
