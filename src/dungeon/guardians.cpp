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

void Turn::crash(const Monster& guardian) {
    const Actor before = std::exchange(weapon_, Actor{Actor::Kind::wall});
    hurt(guardian.at, blow);
    weapon_ = before;
}

bool Turn::change_phase(Monster& guardian) {
    if (position_.guardian_phase == 2 || rules().guardian_row(guardian.kind).second_phase.empty())
        return false;
    position_.guardian_phase = 2;
    position_.marked = {};
    guardian.hp = position_.numbers().guardian_health;
    sheltered_.insert(guardian.at);
    report({.kind = EventKind::phase, .at = guardian.at, .who = guardian, .what = weapon_});
    return true;
}

/// The win waits until here, so that an action which kills the player too has lost.
void Turn::finish_part() {
    sheltered_ = {};
    if (position_.ends_with_guardian() && position_.guardian() == nullptr &&
        position_.status == Status::playing)
        win();
}

/// Opens the exit when the guardian dies. A player who is standing on it goes through at once.
void Turn::break_seal() {
    position_.marked = {};
    if (position_.player.at == position_.exit && !over())
        take_exit();
}

} // namespace brough::dungeon
