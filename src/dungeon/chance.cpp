#include "brough/dungeon/chance.hpp"

namespace brough::dungeon {

Random Chance::next_layout(int level) {
    deals_of_level_ = level == level_ ? deals_of_level_ + 1 : 0;
    level_ = level;
    if (seed_.key) // What one level shows of a secret seed's streams must say nothing of the next.
        restart_streams(level_, deals_of_level_);
    return Random{seed_.derive(level_, deals_of_level_)};
}

std::uint64_t Chance::hash() const {
    Hash hash;
    hash.add(seed_.number, deals_of_level_);
    for (const Random& random : streams_)
        hash.add(random.state());
    return hash.value();
}

} // namespace brough::dungeon
