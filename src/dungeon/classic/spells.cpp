#include "brough/dungeon/classic/classic.hpp"

#include <algorithm>

namespace brough::dungeon::classic {
namespace {

void ray(Turn& turn, Point step, Health damage) {
    const Position& position = turn.position();
    for (Point tile = position.player.at + step; position.floor.contains(tile); tile = tile + step) {
        turn.report({.kind = EventKind::ray, .at = tile, .from = tile - step});
        turn.hurt(tile, damage);
    }
}

void woop(Turn& turn) {
    if (const TileSet free = turn.position().free_tiles(); !free.empty())
        turn.land_player(turn.pick(Stream::landings, free));
}

void maelstrom(Turn& turn) {
    for (const Monster& monster : turn.position().monsters) {
        if (const TileSet free = turn.position().free_tiles(); !free.empty())
            turn.move(monster, turn.pick(Stream::arrivals, free));
        turn.delay_arrival(monster);
    }
}

void mulligan(Turn& turn) {
    turn.deal_again();
    turn.drain_player_to(1_hp, turn.weapon());
}

void aura(Turn& turn) {
    const Position& position = turn.position();
    turn.heal_player(1_hp);
    for (const Point tile : around(position.player.at) & position.monster_tiles())
        turn.heal(*position.monster_at(tile), 1_hp);
}

void dash(Turn& turn) {
    const Position& position = turn.position();
    const TileSet free = position.free_tiles();
    Point end = position.player.at;
    for (; free.contains(end + position.player.facing); end = end + position.player.facing)
        turn.report({.kind = EventKind::ray, .at = end + position.player.facing, .from = end});
    if (end == position.player.at)
        return;
    turn.land_player(end);
    if (turn.over())
        return;
    for (const Point tile : around(end) & position.monster_tiles()) {
        turn.stun(tile);
        turn.hurt(tile, 1_hp);
    }
}

void dig(Turn& turn) {
    for (const Point wall : TileSet::inner() - turn.position().floor)
        turn.open_wall(wall, the_player);
    turn.heal_player(2_hp);
}

void kingmaker(Turn& turn) {
    const Position& position = turn.position();
    for (const Monster& monster : position.monsters) {
        turn.heal(monster, 1_hp);
        turn.drop_gold(monster.at);
    }
}

void alchemy(Turn& turn) {
    const Position& position = turn.position();
    for (const Point wall : around(position.player.at) - position.floor) {
        turn.open_wall(wall, the_player);
        turn.drop_gold(wall);
    }
}

void power(Turn& turn) {
    turn.empower_player();
}

void bubble(Turn& turn) {
    const Hand& hand = turn.position().player.spells;
    for (int slot = hand.size() - 1; slot > 0; --slot)
        if (const auto before = hand[slot - 1];
            !hand[slot] && before && turn.position().rules.row(*before).copyable)
            turn.fill_slot(slot, before);
}

void bravery(Turn& turn) {
    turn.shield_player();
    // The list is copied, because a boon can make a stun kill.
    for (const auto monsters = turn.position().monsters; const Monster& monster : monsters)
        turn.stun(monster.at);
}

void bolt(Turn& turn) {
    ray(turn, offset(turn.position().player.facing), 4_hp);
}

void cross(Turn& turn) {
    for (const Direction direction : directions)
        ray(turn, offset(direction), 2_hp);
}

void ex(Turn& turn) {
    for (const Point step : {Point{1, -1}, Point{1, 1}, Point{-1, 1}, Point{-1, -1}})
        ray(turn, step, 3_hp);
}

// Reordering these rows would change what each seed deals.
constexpr std::array spell_rows{
    SpellRow{.name = "woop",
             .brief = "teleport at random",
             .detail = "Teleport to a random free tile.",
             .cast = woop},
    SpellRow{.name = "quake",
             .brief = "walls hurt all",
             .detail = "Every creature, you too, takes 2 for each wall or edge beside it.",
             .cast = quake},
    SpellRow{.name = "maelstrom",
             .brief = "scatter monsters",
             .detail = "Every monster teleports at random, and cannot act on this turn.",
             .cast = maelstrom},
    SpellRow{.name = "mulligan",
             .brief = "new map, at 1 hp",
             .detail = "Deal this level anew. You keep your spells but have 1 hp, shield or not.",
             .cast = mulligan},
    SpellRow{.name = "aura",
             .brief = "heal 1, foes too",
             .detail = "You and the monsters beside you heal 1.",
             .cast = aura},
    SpellRow{.name = "dash",
             .brief = "rush ahead, stun",
             .detail = "Slide ahead. If you moved, monsters beside you take 1 and are stunned.",
             .cast = dash},
    SpellRow{.name = "dig",
             .brief = "no walls, heal 2",
             .detail = "Every inner wall becomes floor, and you heal 2.",
             .cast = dig},
    SpellRow{.name = "kingmaker",
             .brief = "gold under foes",
             .detail = "Every monster heals 1, and gold appears under it.",
             .cast = kingmaker},
    SpellRow{.name = "alchemy",
             .brief = "near walls to gold",
             .detail = "The inner walls beside you become gold.",
             .cast = alchemy},
    SpellRow{.name = "power",
             .brief = "next hit deals 6",
             .detail = "Your next attack on this map deals 6.",
             .cast = power},
    // Two bubbles that copied each other would give endless spells.
    SpellRow{.name = "bubble",
             .brief = "refill empty slots",
             .detail = "Each empty slot copies the spell above it, unless a bubble.",
             .cast = bubble,
             .copyable = false},
    SpellRow{.name = "bravery",
             .brief = "shield, stun all",
             .detail = "Stun every monster, and take no damage this turn or the next.",
             .cast = bravery},
    SpellRow{.name = "bolt",
             .brief = "4 damage ahead",
             .detail = "A ray of 4 damage the way you face.",
             .cast = bolt},
    SpellRow{.name = "cross",
             .brief = "2 damage in a +",
             .detail = "Rays of 2 damage north, east, south and west.",
             .cast = cross},
    SpellRow{
        .name = "ex", .brief = "3 damage in an X", .detail = "Four diagonal rays of 3 damage.", .cast = ex},
};

} // namespace

void quake(Turn& turn) {
    shake(turn, 2_hp);
}

void shake(Turn& turn, Health per_wall) {
    const Position& position = turn.position();
    const auto damage_at = [&](Point tile) {
        return per_wall * (4 - (around(tile) & position.floor).size());
    };
    for (const Point tile : position.monster_tiles())
        turn.hurt(tile, damage_at(tile));
    turn.hurt_player(damage_at(position.player.at), turn.weapon());
}

std::vector<SpellRow> spells() {
    return {spell_rows.begin(), spell_rows.end()};
}

} // namespace brough::dungeon::classic
