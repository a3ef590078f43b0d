// The verbs of a turn: every way in which monsters and spells change a position.

#include "brough/dungeon/level.hpp"
#include "brough/dungeon/turn.hpp"

#include <algorithm>

namespace brough::dungeon {

Point Turn::draw(Stream stream, TileSet tiles) {
    const bool decides_this_turn = stream == Stream::landings || stream == Stream::monsters;
    if (chooser_ != nullptr && decides_this_turn)
        return tiles.nth(chooser_->choose(tiles.size()));
    Random& random = chance_.stream(stream);
    // A monster chooses among four tiles at most, which are too few to throw darts at.
    return stream == Stream::monsters ? tiles.nth(random.below(tiles.size())) : random.pick(tiles);
}

void Turn::land_player(Point tile) {
    report({.kind = EventKind::move, .at = tile, .from = position_.player.at, .who = the_player});
    position_.player.at = tile;
    if (position_.gold.contains(tile))
        take_gold();
    else if (tile == position_.exit)
        take_exit();
}

void Turn::take_gold() {
    Player& player = position_.player;
    position_.gold.erase(player.at);
    report({.kind = EventKind::gold, .at = player.at, .who = the_player});
    if (++position_.score % gold_per_slot == 0 && !player.spells.full()) {
        const Spell spell = draw_spell(position_.rules, chance_.stream(Stream::hand));
        player.spells.push_back(spell);
        report({.kind = EventKind::spell, .at = player.at, .who = the_player, .what = spell});
    }
    spawn();
}

void Turn::take_exit() {
    if (position_.level == last_level) {
        position_.status = Status::won;
        return report({.kind = EventKind::win, .at = position_.exit, .who = the_player});
    }
    ++position_.level;
    deal_again();
    deal_hand(position_, chance_);
    heal_player(1_hp);
}

void Turn::deal_again() {
    deal_level(position_, chance_);
    dealt_ = true;
    report({.kind = EventKind::level, .at = position_.player.at, .who = the_player});
}

void Turn::spawn() {
    const TileSet free = position_.free_tiles();
    if (free.empty())
        return;
    const MonsterKind kind = draw_monster(position_.rules, chance_.stream(Stream::arrivals));
    const Point tile = pick(Stream::landings, free);
    position_.monsters.push_back(Monster::arrival(kind, tile));
    report({.kind = EventKind::spawn, .at = tile, .who = kind});
}

void Turn::hurt_player(Health amount, Actor cause) {
    const Player& player = position_.player;
    if (player.shield == 0)
        drain_player_to(std::max(player.hp - amount, 0_hp), cause);
    else if (amount.any())
        report({.kind = EventKind::block, .at = player.at, .who = the_player, .what = cause});
}

void Turn::drain_player_to(Health left, Actor cause) {
    Player& player = position_.player;
    const Health lost = player.hp - left;
    player.hp = left;
    if (!lost.any())
        return;
    player_hurt_ = true;
    report({.kind = EventKind::hit, .at = player.at, .who = the_player, .what = cause, .amount = lost});
    if (!left.any()) {
        position_.status = Status::dead;
        report({.kind = EventKind::death, .at = player.at, .who = the_player, .what = cause});
    }
}

void Turn::heal_player(Health amount) {
    restore(position_.player.hp, amount, position_.player.at, the_player);
}

void Turn::heal(const Monster& monster, Health amount) {
    restore(own(monster).hp, amount, monster.at, monster.kind);
}

void Turn::restore(Health& hp, Health amount, Point at, Actor who) {
    const Health gained = std::min(amount, max_health - hp);
    hp = hp + gained;
    if (gained.any())
        report({.kind = EventKind::heal, .at = at, .who = who, .amount = gained});
}

void Turn::move(const Monster& monster, Point tile) {
    report({.kind = EventKind::move, .at = tile, .from = monster.at, .who = monster.kind});
    own(monster).at = tile;
}

bool Turn::step_or_strike(const Monster& monster, Point tile) {
    const bool strikes = tile == position_.player.at;
    if (strikes)
        hurt_player(blow, monster.kind);
    else
        move(monster, tile);
    return strikes;
}

void Turn::hurt(const Monster& monster, Health amount) {
    if (!amount.any())
        return;
    const Actor who = monster.kind;
    const Health lost = std::min(amount, monster.hp);
    own(monster).hp = monster.hp - lost;
    report({.kind = EventKind::hit, .at = monster.at, .who = who, .what = weapon_, .amount = lost});
    if (!monster.hp.any()) {
        report({.kind = EventKind::death, .at = monster.at, .who = who, .what = weapon_});
        position_.monsters.erase_if([](const Monster& each) { return !each.hp.any(); });
    }
}

void Turn::open_wall(Point wall, Actor who) {
    position_.floor.insert(wall);
    report({.kind = EventKind::wall, .at = wall, .who = who});
}

} // namespace brough::dungeon
