// The members of `Turn` that a guardian's fight uses.

#include "brough/dungeon/turn.hpp"

#include <utility>

namespace brough::dungeon {

void Turn::rest(const Monster& monster) {
    if (Monster* own = position_.monster_at(monster.at))
        own->stunned = true;
}

void Turn::mark(const Monster& guardian, TileSet tiles) {
    position_.marked = tiles;
    report({.kind = EventKind::mark, .at = guardian.at, .who = guardian});
}

void Turn::smash_marked(const Monster& guardian) {
    const TileSet tiles = std::exchange(position_.marked, {}) - TileSet::of(guardian.at);
    for (const Point tile : tiles)
        report({.kind = EventKind::smash, .at = tile, .who = guardian});
    if (tiles.contains(position_.player.at))
        strike(guardian);
    const Actor before = std::exchange(weapon_, guardian);
    for (const Point tile : tiles)
        if (!over())
            hurt(tile, position_.blow_of(guardian));
    weapon_ = before;
}

/// Opens the exit when the guardian dies. A player who is standing on it goes through at once.
void Turn::break_seal() {
    position_.marked = {};
    if (position_.player.at == position_.exit && !over())
        take_exit();
}

} // namespace brough::dungeon
