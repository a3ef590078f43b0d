// What is offered before each level. It depends only on the seed, the level and the twists that are held.

#include "brough/dungeon/gauntlet/gauntlet.hpp"

namespace brough::dungeon::gauntlet {
namespace {

/// Returns false if the twist is held already, or clashes with one that is.
bool fits_with(const Rules& rules, Twist twist, TwistSet held) {
    return !held.contains(twist) && (rules.set->twists.clashing_with(twist) & held).empty();
}

/// Returns false for a boon that needs an effect which no held boon gives, and for a form of a monster that
/// is not on the board.
bool could_act(const Position& position, Twist twist) {
    const TwistRow& row = position.rules.row(twist);
    if (row.monster)
        return std::ranges::any_of(position.monsters, [&](const Monster& each) {
            return each.kind == row.monster && !each.guardian;
        });
    const TwistSet feeders =
        position.rules.set->twists.where([&](const TwistRow& each) { return each.gives == row.needs; });
    return row.needs == Verb::none || !(feeders & position.rules.boons).empty();
}

} // namespace

InlineVector<Twist, TwistSet::capacity> shuffled(TwistSet set, Random& random) {
    InlineVector<Twist, TwistSet::capacity> twists;
    for (const Twist twist : set)
        twists.push_back(twist);
    random.shuffle(twists);
    return twists;
}

void deal_offer(Position& position, const Chance& chance) {
    const Rules& rules = position.rules;
    const TwistSet held = position.twists();
    Random random = chance.shared_luck("offer", position.level);
    for (const Twist boon : shuffled(rules.set->twists.boons(), random))
        if (!position.offer.full() && fits_with(rules, boon, held) && could_act(position, boon))
            position.offer.push_back(boon);
    if (!position.numbers().offer_brings_omen)
        return;

    auto omens = shuffled(rules.set->twists.omens(), random);
    omens.erase_if([&](Twist omen) { return !fits_with(rules, omen, held) || !could_act(position, omen); });
    for (int answer = 0; answer <= boons_offered && !omens.empty(); ++answer) {
        TwistSet gained;
        if (answer < position.offer.size())
            gained.insert(position.offer[answer]);
        const auto fits = [&](Twist omen) { return fits_with(rules, omen, gained); };
        // Each answer has an omen of its own, unless too few are left.
        const Twist* price = std::ranges::find_if(
            omens, [&](Twist omen) { return fits(omen) && std::ranges::count(position.prices, omen) == 0; });
        price = price == omens.end() ? std::ranges::find_if(omens, fits) : price;
        position.prices.push_back(price == omens.end() ? omens[0] : *price);
    }
}

} // namespace brough::dungeon::gauntlet
