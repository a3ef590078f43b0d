// The boons of the second gauntlet. Most turn one effect into another, such as a kill into a stun, so that
// one boon can trigger the next.

#include "brough/dungeon/gauntlet2/gauntlet2.hpp"

#include <functional>

namespace brough::dungeon::gauntlet2 {
namespace {

TileSet within_two(Point tile) {
    return around(tile) | around(tile).neighbours();
}

TileSet monsters_near_player(const Position& position, int steps) {
    return TileSet::of(position.player.at).spread(TileSet::inner(), steps) & position.monster_tiles();
}

/// Applies `deed` to the monsters on some tiles, and announces the boon once if there are any.
template <typename Deed>
void to_each(Turn& turn, TileSet tiles, Deed deed) {
    tiles = tiles & turn.targets();
    if (!tiles.empty())
        turn.announce(tiles.nth(0));
    for (const Point tile : tiles)
        std::invoke(deed, turn, tile);
}

/// Returns those of the tiles whose monsters can be stunned and are not yet.
TileSet awake_among(const Position& position, TileSet tiles) {
    TileSet awake;
    for (const Monster& monster : position.monsters)
        if (!monster.stunned && !monster.guardian)
            awake.insert(monster.at);
    return awake & tiles;
}

template <int Steps>
void stun_near(Turn& turn) {
    stun_each(turn, monsters_near_player(turn.position(), Steps));
}

void lunge(Turn& turn, Direction /*faced_before*/) {
    const Player& player = turn.position().player;
    to_each(turn, TileSet::of(player.at + player.facing), &Turn::attack);
}

void graze(Turn& turn, Direction /*faced_before*/) {
    const Player& player = turn.position().player;
    to_each(turn, around(player.at) - TileSet::of(player.at + player.facing), &Turn::attack);
}

TileSet spear(const Position& position, Point target) {
    return line_from(position, target, direction_to(position.player.at, target).value());
}

TileSet sweep(const Position& position, Point target) {
    return around(position.player.at) - TileSet::of(target);
}

void shove(Turn& turn, Point target) {
    if (const Monster* monster = turn.position().monster_at(target); monster != nullptr && !monster->guardian)
        to_each(turn, TileSet::of(target), &Turn::push);
}

void gust(Turn& turn, int /*slot*/, Spell /*spell*/) {
    const Position& position = turn.position();
    to_each(turn, around(position.player.at), &Turn::push);
}

void flash(Turn& turn, int /*slot*/, Spell /*spell*/) {
    stun_near<3>(turn);
}

void dread(Turn& turn, const Monster& /*dead*/) {
    stun_near<3>(turn);
}

void arc(Turn& turn, const Monster& stunned) {
    if (turn.cause() != turn.weapon()) // One arc does not trigger another.
        stun_each(turn, ring_around(stunned.at));
}

void sting(Turn& turn, const Monster& stunned) {
    if (turn.cause() != the_player)
        hurt_each(turn, TileSet::of(stunned.at), 1_hp);
}

void pyre(Turn& turn, const Monster& dead) {
    hurt_each(turn, ring_around(dead.at), 1_hp);
}

void bounty(Turn& turn, const Monster& dead) {
    if (turn.drop_gold(dead.at))
        turn.announce(dead.at);
}

void gilt(Turn& turn) {
    turn.announce(turn.position().player.at);
    turn.empower_player();
}

void magnet(Turn& turn, Direction /*faced_before*/) {
    for (const Point tile : around(turn.position().player.at) & turn.position().gold) {
        if (turn.over())
            return;
        turn.announce(tile);
        turn.take_gold(tile);
    }
}

void feast(Turn& turn) {
    if (turn.position().player.hp < turn.position().numbers().most_health && turn.spend()) {
        turn.announce(turn.position().player.at);
        turn.heal_player(1_hp);
    }
}

void echo(Turn& turn, int slot, Spell spell) {
    if (turn.spend()) {
        turn.announce(turn.position().player.at);
        turn.fill_slot(slot, spell);
    }
}

void dig_out(Turn& turn, Point wall) {
    turn.announce(wall);
    turn.open_wall(wall, the_player);
}

void rubble(Turn& turn, Point wall) {
    hurt_each(turn, within_two(wall), 1_hp);
}

TileSet walls_to_vault(const Position& position) {
    TileSet walls;
    for (const Point wall : around(position.player.at) - position.floor)
        if (position.free_tiles().contains(wall + (wall - position.player.at)))
            walls.insert(wall);
    return walls;
}

void vault(Turn& turn, Point wall) {
    turn.announce(wall);
    turn.land_player(wall + turn.position().player.facing);
}

bool ward(Turn& turn) {
    if (!turn.spend())
        return false;
    turn.announce(turn.position().player.at);
    return true;
}

constexpr std::array boon_rows{
    TwistRow{.name = "lunge",
             .brief = "a step attacks ahead",
             .detail = "A step attacks a monster that is then right ahead of you.",
             .news = "You lunge.",
             .powers = no_powers,
             .after_step = lunge},
    TwistRow{.name = "graze",
             .brief = "steps hit left, right",
             .detail = "A step attacks any monsters then to your left and right.",
             .news = "You cut in passing.",
             .powers = no_powers,
             .after_step = graze},
    TwistRow{.name = "spear",
             .brief = "attacks run through",
             .detail = "Your attack also hits every monster in line behind the first.",
             .news = "Your spear runs through.",
             .powers = no_powers,
             .widen = spear},
    TwistRow{.name = "sweep",
             .brief = "attacks hit all sides",
             .detail = "Your attack also hits the other monsters beside you.",
             .news = "You sweep round.",
             .powers = no_powers,
             .widen = sweep},
    TwistRow{.name = "shove",
             .brief = "attacks push",
             .detail = "Attacks push a monster two tiles, or crush it for 1 more.",
             .news = "You shove.",
             .gives = Verb::push,
             .clashes = "swift",
             .powers = no_powers,
             .after_attack = shove},
    TwistRow{.name = "gust",
             .brief = "spells push",
             .detail = "Casting pushes adjacent monsters two tiles, or crushes for 1.",
             .news = "A gust blows.",
             .gives = Verb::push,
             .powers = no_powers,
             .before_cast = gust},
    TwistRow{.name = "breach",
             .brief = "pushes break walls",
             .detail = "A monster that is pushed into an inner wall breaks it.",
             .news = "The wall gives way.",
             .needs = Verb::push,
             .gives = Verb::dig,
             .powers = no_powers,
             .after_crash = dig_out},
    TwistRow{.name = "dazzle",
             .brief = "gold stuns",
             .detail = "Taking gold stuns every monster.",
             .news = "The gold dazzles.",
             .gives = Verb::stun,
             .powers = no_powers,
             .after_gold = stun_near<Powers::anywhere>},
    TwistRow{.name = "flash",
             .brief = "spells stun",
             .detail = "Casting a spell stuns the monsters within three tiles of you.",
             .news = "Your spell flashes.",
             .gives = Verb::stun,
             .powers = no_powers,
             .before_cast = flash},
    TwistRow{.name = "dread",
             .brief = "kills stun",
             .detail = "Each kill stuns the monsters within three tiles of you.",
             .news = "Dread spreads.",
             .gives = Verb::stun,
             .powers = no_powers,
             .after_death = dread},
    TwistRow{.name = "arc",
             .brief = "stuns spread",
             .detail = "A stun spreads to the monsters on the eight tiles around.",
             .news = "The stun arcs on.",
             .gives = Verb::stun,
             .powers = no_powers,
             .after_stun = arc},
    TwistRow{.name = "sting",
             .brief = "stuns hurt",
             .detail = "A monster that is stunned by a boon or a spell takes 1.",
             .news = "The stun stings.",
             .needs = Verb::stun,
             .powers = no_powers,
             .after_stun = sting},
    TwistRow{.name = "pyre",
             .brief = "kills burn others",
             .detail = "A dying monster deals 1 to those on the eight tiles around it.",
             .news = "The pyre flares.",
             .powers = no_powers,
             .after_death = pyre},
    TwistRow{.name = "bounty",
             .brief = "kills drop gold",
             .detail = "A monster leaves gold where it dies, up to 4 on a level.",
             .news = "Gold drops.",
             .powers = hastens,
             .after_death = bounty},
    TwistRow{.name = "gilt",
             .brief = "gold gives power",
             .detail = "After you take gold, your next attack deals 6.",
             .news = "Gilt powers your next attack.",
             .powers = no_powers,
             .after_gold = gilt},
    TwistRow{.name = "magnet",
             .brief = "steps pull in gold",
             .detail = "A step also takes the gold beside you.",
             .news = "The gold flies to you.",
             .powers = hastens,
             .after_step = magnet},
    TwistRow{.name = "feast",
             .brief = "gold heals once",
             .detail = "Once a level, taking gold heals you 1.",
             .news = "You feast.",
             .powers = no_powers,
             .after_gold = feast},
    TwistRow{.name = "echo",
             .brief = "one spell comes back",
             .detail = "Your first spell on each level comes back to its slot.",
             .news = "The spell echoes.",
             .powers = hastens,
             .before_cast = echo},
    TwistRow{.name = "pick",
             .brief = "dig out walls",
             .detail = "Move into an inner wall to dig it out.",
             .news = "You dig out the wall.",
             .gives = Verb::dig,
             .clashes = "vault",
             .powers = no_powers,
             .into_wall = dig_out},
    TwistRow{.name = "rubble",
             .brief = "digging hurts them",
             .detail = "A wall that you break deals 1 to monsters within two tiles.",
             .news = "Rubble flies.",
             .needs = Verb::dig,
             .powers = no_powers,
             .after_dig = rubble},
    TwistRow{.name = "vault",
             .brief = "jump over walls",
             .detail = "Move into a wall to jump over it, if the tile beyond is free.",
             .news = "You vault the wall.",
             .powers = hastens,
             .into_wall = vault,
             .wall_verb = "vault",
             .walls_to_enter = walls_to_vault},
    TwistRow{.name = "ward",
             .brief = "stops one blow",
             .detail = "The first harm to you on each level is stopped.",
             .news = "Your ward takes the blow.",
             .powers = no_powers,
             .stops_harm = ward},
};

} // namespace

void stun_each(Turn& turn, TileSet tiles) {
    to_each(turn, awake_among(turn.position(), tiles), &Turn::stun);
}

void hurt_each(Turn& turn, TileSet tiles, Health amount) {
    to_each(turn, tiles, [amount](Turn& own, Point tile) { own.hurt(tile, amount); });
}

std::span<const TwistRow> boons() {
    return boon_rows;
}

} // namespace brough::dungeon::gauntlet2
