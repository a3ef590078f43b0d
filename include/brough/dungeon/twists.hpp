#pragma once

#include "brough/core/tile_set.hpp"
#include "brough/dungeon/numbers.hpp"
#include "brough/dungeon/rules.hpp"
#include "brough/dungeon/spells.hpp"

namespace brough::dungeon {

struct Position;

/// An omen or a boon. It acts only through its hooks, which the turn calls for the twists in force.
/// A hook that does something says so with `Turn::announce`, which brings the row's `news` to the player.
struct TwistRow {
    std::string_view name;
    std::string_view brief;  ///< For the sidebar.
    std::string_view detail; ///< For help and offers.
    std::string_view news{};
    int weight = 0; ///< What an omen takes of a tier's budget. A boon has none.
    /// The kind of monster that it changes. Hooks that take a monster are then called for no other.
    std::optional<MonsterKind> monster{};

    void (*tune)(Numbers&) = nullptr;

    // The player's turn.
    void (*after_step)(Turn&, Direction faced_before) = nullptr;
    void (*after_attack)(Turn&, Point target) = nullptr;
    void (*after_gold)(Turn&) = nullptr;
    void (*after_cast)(Turn&, int slot, Spell) = nullptr;
    /// Makes a step into an inner wall legal, and says what it does.
    void (*into_wall)(Turn&, Point wall) = nullptr;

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
    /// True if the player takes no harm after all.
    bool (*stops_harm)(Turn&) = nullptr;
    /// True if the monster is not stunned after all.
    bool (*stops_stun)(Turn&, const Monster&) = nullptr;

    int last_offer = last_level; ///< After this level a boon would do nothing, and is not offered.
    int since = 1;               ///< The first rules version that deals it.

    bool is_omen() const { return weight > 0; }
};

std::span<const TwistRow> omen_table();
std::span<const TwistRow> boon_table();

/// Omens are numbered from 0 and boons from here, so that a new row of either moves no other.
inline constexpr std::size_t first_boon = TwistSet::capacity / 2;

inline const TwistRow& row(Twist twist) {
    const auto index = static_cast<std::size_t>(twist);
    return index < first_boon ? omen_table()[index] : boon_table()[index - first_boon];
}

/// Those whose rows pass a test.
template <typename Test>
TwistSet twists_where(Test test) {
    TwistSet twists;
    for (std::size_t index = 0; index < first_boon + boon_table().size(); ++index)
        if ((index < omen_table().size() || index >= first_boon) && test(row(static_cast<Twist>(index))))
            twists.insert(static_cast<Twist>(index));
    return twists;
}

inline TwistSet all_twists() {
    return twists_where([](const TwistRow& /*row*/) { return true; });
}

inline TwistSet omens_about(MonsterKind kind) {
    static const auto by_kind = [] {
        std::array<TwistSet, most_monster_kinds> sets{};
        for (const Twist omen :
             twists_where([](const TwistRow& each) { return each.is_omen() && each.monster; }))
            sets[static_cast<std::size_t>(row(omen).monster.value())].insert(omen);
        return sets;
    }();
    return by_kind[static_cast<std::size_t>(kind)];
}

/// Those of some twists that have a hook.
template <auto Hook>
TwistSet hooked(TwistSet twists) {
    if (twists.empty())
        return twists;
    static const TwistSet having = twists_where([](const TwistRow& each) { return each.*Hook != nullptr; });
    return twists & having;
}

/// Puts an omen or a boon in force on every level, which makes classic rules those of the first tier.
inline void add_twist(Rules& rules, Twist twist) {
    rules.tier = std::max(rules.tier, 1);
    if (row(twist).is_omen())
        rules.add_omen(twist, 1);
    else
        rules.boons.insert(twist);
}

inline std::optional<Twist> twist_named(std::string_view name) {
    const TwistSet found = twists_where([&](const TwistRow& each) { return each.name == name; });
    return found.empty() ? std::nullopt : std::optional{*found.begin()};
}

} // namespace brough::dungeon
