#include "brough/dungeon/chance.hpp"

#include <algorithm>

namespace brough::dungeon {
namespace {

/// Newer rows follow older ones, so each rules version deals from a prefix of the table.
template <typename Row>
int rows_in_version(std::span<const Row> table, int rules) {
    while (table.back().since > rules)
        table = table.first(table.size() - 1);
    return length(table);
}

} // namespace

Chance::Chance(Seed seed) : seed_(seed) {
    for (std::size_t index = 0; index < streams_.size(); ++index)
        streams_[index] = Random{hash_of(seed, index)};
}

Random Chance::next_layout(int level) {
    deals_of_level_ = level == level_ ? deals_of_level_ + 1 : 0;
    level_ = level;
    return Random{hash_of(seed_, level_, deals_of_level_)};
}

MonsterKind draw_monster(const Rules& rules, Random& from) {
    return static_cast<MonsterKind>(from.below(monsters_in(rules)));
}

Spell draw_spell(const Rules& rules, Random& from) {
    return static_cast<Spell>(from.below(spells_in(rules)));
}

int monsters_in(const Rules& rules) {
    return rows_in_version(monster_table(), rules.version);
}

int spells_in(const Rules& rules) {
    return rows_in_version(spell_table(), rules.version);
}

std::uint64_t Chance::hash() const {
    Hash hash;
    hash.add(seed_, deals_of_level_);
    for (const Random& random : streams_)
        hash.add(random.state());
    return hash.value();
}

} // namespace brough::dungeon
