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

int rules_version() {
    return std::max(monster_table().back().since, spell_table().back().since);
}

Chance::Chance(Seed seed, int rules) : seed_(seed), rules_(rules) {
    for (std::size_t index = 0; index < streams_.size(); ++index)
        streams_[index] = Random{hash_of(seed, index)};
}

Random Chance::next_layout(int level) {
    deals_of_level_ = level == level_ ? deals_of_level_ + 1 : 0;
    level_ = level;
    return Random{hash_of(seed_, level_, deals_of_level_)};
}

MonsterKind Chance::draw_monster(Random& from) const {
    return static_cast<MonsterKind>(from.below(rows_in_version(monster_table(), rules_)));
}

Spell Chance::draw_spell() {
    return static_cast<Spell>(stream(Stream::hand).below(rows_in_version(spell_table(), rules_)));
}

std::uint64_t Chance::hash() const {
    Hash hash;
    hash.add(seed_, deals_of_level_);
    for (const Random& random : streams_)
        hash.add(random.state());
    return hash.value();
}

} // namespace brough::dungeon
