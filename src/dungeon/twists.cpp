#include "brough/dungeon/twists.hpp"

#include "brough/core/error.hpp"

#include <algorithm>

namespace brough::dungeon {

namespace {

TwistSet numbered(std::size_t first, std::size_t count) {
    if (count > first_boon)
        throw Error("a ruleset can have at most ", first_boon, " omens and as many boons");
    TwistSet twists;
    for (std::size_t index = first; index < first + count; ++index)
        twists.insert(static_cast<Twist>(index));
    return twists;
}

bool names(std::string_view list, const TwistRow& row) {
    return std::ranges::count(items_in(list, ' '), row.name) > 0;
}

} // namespace

TwistTable::TwistTable(TwistRows rows)
    : rows_(std::move(rows)), omens_(numbered(0, rows_.omens.size())),
      boons_(numbered(first_boon, rows_.boons.size())) {
    const auto having = [this](auto hook) {
        return where([&](const TwistRow& row) { return row.*hook != nullptr; });
    };
    hooked_ = std::apply([&](auto... hook) { return std::array{having(hook)...}; }, hooks);
    for (const Twist twist : all()) {
        const TwistRow& row = (*this)[twist];
        if (row.monster)
            about_[static_cast<std::size_t>(*row.monster)].insert(twist);
    }
    reaching_ = where([](const TwistRow& row) { return row.powers.reach > 0; });
    harmful_ = where([](const TwistRow& row) { return row.powers.harm != Harm::none; });
    unblockable_ = where([](const TwistRow& row) { return row.powers.harm == Harm::any; });
    hastening_ = where([](const TwistRow& row) { return row.powers.hastens_escape; });
}

TwistSet TwistTable::clashing_with(Twist twist) const {
    const TwistRow& own = (*this)[twist];
    return where([&](const TwistRow& other) {
        const bool rival_form = !own.look.empty() && !other.look.empty() && own.monster == other.monster;
        return &other != &own && (rival_form || names(own.clashes, other) || names(other.clashes, own));
    });
}

TwistSet TwistTable::partners_of(Twist twist) const {
    const TwistRow& own = (*this)[twist];
    return where(
        [&](const TwistRow& other) { return names(own.partners, other) || names(other.partners, own); });
}

} // namespace brough::dungeon
