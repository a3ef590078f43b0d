#include "brough/dungeon/twists.hpp"

#include "brough/core/error.hpp"

#include <algorithm>

namespace brough::dungeon {

TwistSet TwistTable::number(Parts parts, std::size_t first) {
    TwistSet numbered;
    for (std::size_t index = first; const std::span<const TwistRow> part : parts) {
        for (const TwistRow& row : part) {
            if (index == first + first_boon)
                throw Error("a ruleset can have at most ", first_boon, " omens and as many boons");
            numbered.insert(static_cast<Twist>(index));
            rows_[index++] = &row;
        }
    }
    return numbered;
}

TwistTable::TwistTable(Parts omen_rows, Parts boon_rows)
    : omens_(number(omen_rows, 0)), boons_(number(boon_rows, first_boon)) {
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
    const auto names = [](const TwistRow& first, const TwistRow& second) {
        return std::ranges::count(items_in(first.clashes, ' '), second.name) > 0;
    };
    return where([&](const TwistRow& other) {
        const bool rival_form = !own.look.empty() && !other.look.empty() && own.monster == other.monster;
        return &other != &own && (rival_form || names(own, other) || names(other, own));
    });
}

} // namespace brough::dungeon
