#include "brough/core/error.hpp"
#include "brough/dungeon/gauntlet/gauntlet.hpp"
#include "brough/dungeon/gauntlet1/gauntlet1.hpp"
#include "brough/dungeon/gauntlet2/gauntlet2.hpp"
#include "brough/dungeon/rules.hpp"

#include <algorithm>

namespace brough::dungeon {
namespace {

template <typename Index, typename Row, typename Key>
std::optional<Index> index_in(const std::vector<Row>& table, Key Row::*column, Key key) {
    const auto found = std::ranges::find(table, key, column);
    return found == table.end() ? std::nullopt : std::optional{static_cast<Index>(found - table.begin())};
}

} // namespace

// The two lists are made separately, so that a classic run spends no time or memory on the gauntlet's.
std::span<const Ruleset* const> rulesets_of(int tier) {
    if (tier == 0) {
        static const std::array classic{&classic_rules()};
        return classic;
    }
    static const std::array gauntlets{&gauntlet1::ruleset(), &gauntlet2::ruleset(), &gauntlet::ruleset()};
    return gauntlets;
}

int newest_rules(int tier) {
    return rulesets_of(tier).back()->version;
}

Rules rules_for(int tier, std::optional<int> version) {
    if (tier < 0 || tier > last_tier)
        throw Error("tier must be from 0 to ", last_tier);
    const int newest = newest_rules(tier);
    for (const Ruleset* set : rulesets_of(tier))
        if (set->version == version.value_or(newest))
            return {set, tier};
    throw Error("rules must be ", newest == 1 ? "1" : concat("from 1 to ", newest), " on tier ", tier);
}

InlineVector<MonsterKind, most_monster_kinds> Ruleset::kinds() const {
    InlineVector<MonsterKind, most_monster_kinds> all;
    while (all.size() < length(monsters))
        all.push_back(static_cast<MonsterKind>(all.size()));
    return all;
}

std::optional<MonsterKind> Ruleset::monster_named(std::string_view name) const {
    return index_in<MonsterKind>(monsters, &MonsterRow::name, name);
}

std::optional<MonsterKind> Ruleset::monster_drawn_as(char glyph) const {
    return index_in<MonsterKind>(monsters, &MonsterRow::glyph, glyph);
}

std::optional<Spell> Ruleset::spell_named(std::string_view name) const {
    return index_in<Spell>(spells, &SpellRow::name, name);
}

std::optional<Twist> Ruleset::twist_named(std::string_view name) const {
    const TwistSet found = twists.where([&](const TwistRow& each) { return each.name == name; });
    return found.empty() ? std::nullopt : std::optional{*found.begin()};
}

} // namespace brough::dungeon
