#include "brough/dungeon/gauntlet.hpp"

namespace brough::dungeon {
namespace {

using Twists = InlineVector<Twist, TwistSet::capacity>;

constexpr std::array budgets{0, 24, 34, 44, 53, 60, 63, 66, 69, 72, 75};
/// Omens wake evenly by weight from the first level to this.
constexpr int last_waking = 5;

/// The omens or the boons of a version of the rules, in a random order.
Twists shuffled(bool omens, const Rules& rules, Random& random) {
    Twists twists;
    for (const Twist twist : twists_where(
             [&](const TwistRow& each) { return each.is_omen() == omens && each.since <= rules.version; }))
        twists.push_back(twist);
    random.shuffle(twists);
    return twists;
}

} // namespace

int budget_of(int tier) {
    return budgets.at(static_cast<std::size_t>(tier));
}

void deal_omens(Rules& rules, const Chance& chance) {
    Random random = chance.shared_luck("omens", 0);
    const int budget = budget_of(rules.tier);
    for (int spent = 0; spent != budget;) {
        rules.awake = {};
        spent = 0;
        for (const Twist omen : shuffled(true, rules, random)) {
            if (spent + row(omen).weight <= budget) {
                rules.add_omen(omen, 1 + last_waking * spent / budget);
                spent += row(omen).weight;
            }
        }
    }
}

void deal_offer(Position& position, const Chance& chance) {
    Random random = chance.shared_luck("offer", position.level);
    for (const Twist boon : shuffled(false, position.rules, random))
        if (!position.offer.full() && !position.rules.boons.contains(boon) &&
            position.level <= row(boon).last_offer)
            position.offer.push_back(boon);
}

Spell spell_for_slot(const Position& position, const Chance& chance, int slot) {
    InlineVector<Spell, 32> spells;
    for (int index = 0; index < spells_in(position.rules); ++index)
        spells.push_back(static_cast<Spell>(index));
    chance.shared_luck("hand", position.level).shuffle(spells);
    return spells[slot];
}

} // namespace brough::dungeon
