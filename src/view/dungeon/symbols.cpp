#include "brough/view/dungeon/symbols.hpp"

namespace brough::view {

using namespace dungeon;

Ink ink_of(const MonsterRow& monster) {
    return static_cast<Ink>(static_cast<int>(Ink::blue) + static_cast<int>(monster.hue));
}

Ink ink_of(Twist twist) {
    return is_omen(twist) ? Ink::warning : Ink::good;
}

Span symbol_of(const Position& position, MonsterKind kind, bool guardian) {
    const MonsterRow& row = position.rules.row(kind);
    if (guardian)
        return {std::string{position.rules.guardian_row(kind).look},
                position.guardian_phase == 2 ? Ink::lethal : Ink::crown};
    if (const TwistRow* form = position.form_of(kind))
        return {std::string{form->look}, ink_of(row)};
    const bool changed = !(position.changes_to(kind) - position.hooked<&TwistRow::tune>()).empty();
    return {changed ? concat('\'', row.glyph, '\'') : concat(row.glyph), ink_of(row)};
}

Span symbol_on(const Position& position, Point tile) {
    if (tile == position.exit)
        return position.guardian() == nullptr && !position.ends_with_guardian() ? exit_symbol
                                                                                : sealed_exit_symbol;
    if (position.gold.contains(tile))
        return gold_symbol;
    if (position.hoard.contains(tile))
        return hoard_symbol;
    return position.spikes.contains(tile) ? spikes_symbol : Span{};
}

std::string figure_of(const Position& position, MonsterKind kind, bool guardian) {
    return guardian || position.form_of(kind) != nullptr ? symbol_of(position, kind, guardian).text
                                                         : concat(position.rules.row(kind).glyph);
}

Scenery scenery_of(const Position& position) {
    constexpr int lairs = static_cast<int>(Scenery::heath) - static_cast<int>(Scenery::eyrie);
    if (position.rules.guardian && position.level == last_level)
        return static_cast<Scenery>(static_cast<int>(Scenery::eyrie) +
                                    static_cast<int>(*position.rules.guardian) % lairs);
    return static_cast<Scenery>(position.level - 1);
}

Span danger_sign(const bot::Mark& mark) {
    if (mark.danger == bot::Danger::safe)
        return mark.risks_ward ? ward_symbol : Span{};
    return mark.danger == bot::Danger::lethal ? lethal_symbol : hurt_symbol;
}

} // namespace brough::view
