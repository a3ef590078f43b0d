#include "brough/dungeon/chance.hpp"

namespace brough::dungeon {

Chance::Chance(Seed seed) : seed_(seed) {
    for (std::size_t index = 0; index < streams_.size(); ++index)
        streams_[index] = Random{hash_of(seed, index)};
}

Random Chance::next_layout(int level) {
    deals_of_level_ = level == level_ ? deals_of_level_ + 1 : 0;
    level_ = level;
    return Random{hash_of(seed_, level_, deals_of_level_)};
}

std::uint64_t Chance::hash() const {
    Hash hash;
    hash.add(seed_, deals_of_level_);
    for (const Random& random : streams_)
        hash.add(random.state());
    return hash.value();
}

} // namespace brough::dungeon
