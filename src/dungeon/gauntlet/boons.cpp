// The boons. Most turn one effect into another, such as a kill into a stun, so that one boon can trigger the
// next.

#include "brough/dungeon/gauntlet/gauntlet.hpp"

#include <functional>

namespace brough::dungeon::gauntlet {
namespace {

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

void sweep(Turn& turn, Point target) {
    if (const Player& player = turn.position().player; target == player.at + player.facing)
        hurt_each(turn, around(player.at) & ring_around(target), 1_hp);
}

void shove(Turn& turn, Point target) {
    if (const Monster* monster = turn.position().monster_at(target); monster != nullptr && !monster->guardian)
        to_each(turn, TileSet::of(target), &Turn::push);
}

void gust(Turn& turn, int /*slot*/, Spell /*spell*/) {
    const Position& position = turn.position();
    to_each(turn, around(position.player.at), &Turn::push);
}

void dazzle(Turn& turn) {
    hurt_each(turn, tiles_within(4, turn.position().player.at), 1_hp);
}

void flash(Turn& turn, int /*slot*/, Spell /*spell*/) {
    turn.announce(turn.position().player.at);
    turn.shield_player();
}

void dread(Turn& turn, const Monster& /*dead*/) {
    stun_each(turn, tiles_within(3, turn.position().player.at));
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
    for (const Point tile : around(turn.position().player.at) & turn.position().treasure()) {
        if (turn.over())
            return;
        turn.announce(tile);
        turn.take_gold(tile, 1);
    }
}

void echo(Turn& turn, int slot, Spell spell) {
    if (turn.spend()) {
        turn.announce(turn.position().player.at);
        turn.fill_slot(slot, spell);
    }
}

void pick(Turn& turn, Point wall) {
    turn.announce(wall);
    turn.open_wall(wall, the_player);
    turn.drop_gold(wall);
}

void rubble(Turn& turn, Point wall) {
    hurt_each(turn, around(wall) | around(wall).neighbours(), 2_hp);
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

void slam(Turn& turn, const Monster& pushed) {
    hurt_each(turn, TileSet::of(pushed.at), 2_hp);
}

// Reordering these rows would change what each seed deals.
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
             .detail = "Your attack also hits the monsters behind, up to a wall.",
             .news = "Your spear runs through.",
             .partners = "lunge graze",
             .powers = no_powers,
             .widen = spear},
    TwistRow{.name = "sweep",
             .brief = "attacks graze flanks",
             .detail = "Attacking ahead also deals 1 to left and right, with no stun.",
             .news = "You sweep round.",
             .partners = "lunge",
             .powers = no_powers,
             .after_attack = sweep},
    TwistRow{.name = "shove",
             .brief = "attacks push",
             .detail = "Attacks push a monster two tiles, or crush it for 1 more.",
             .news = "You shove.",
             .gives = Verb::push,
             .clashes = "swift",
             .partners = "lunge graze spear",
             .powers = no_powers,
             .after_attack = shove},
    TwistRow{.name = "gust",
             .brief = "spells push",
             .detail = "Casting pushes adjacent monsters two tiles, or crushes for 1.",
             .news = "A gust blows.",
             .gives = Verb::push,
             .powers = no_powers,
             .before_cast = gust},
    TwistRow{.name = "dazzle",
             .brief = "gold hurts those near",
             .detail = "Taking gold deals 1 to the monsters within four tiles.",
             .news = "The gold dazzles.",
             .partners = "bounty pick magnet",
             .powers = no_powers,
             .after_gold = dazzle},
    TwistRow{.name = "flash",
             .brief = "spells shield you",
             .detail = "Casting a spell shields you on that turn and the next.",
             .news = "Your spell flashes, and shields you.",
             .powers = no_powers,
             .before_cast = flash},
    TwistRow{.name = "dread",
             .brief = "kills stun",
             .detail = "A monster's death stuns the others within three tiles of you.",
             .news = "Dread spreads.",
             .gives = Verb::stun,
             .partners = "pyre",
             .powers = no_powers,
             .after_death = dread},
    TwistRow{.name = "arc",
             .brief = "stuns spread",
             .detail = "A stun spreads once, to monsters on the eight tiles around.",
             .news = "The stun arcs on.",
             .gives = Verb::stun,
             .partners = "dread",
             .powers = no_powers,
             .after_stun = arc},
    TwistRow{.name = "sting",
             .brief = "stuns hurt",
             .detail = "A monster that a boon or spell stuns takes 1, unless resting.",
             .news = "The stun stings.",
             .needs = Verb::stun,
             .partners = "dread arc",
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
             .detail = "Kills leave gold, from the 4 spare gold that a level has.",
             .news = "Gold drops.",
             .powers = hastens,
             .after_death = bounty},
    TwistRow{.name = "gilt",
             .brief = "gold gives power",
             .detail = "After you take gold, your next attack on that map deals 6.",
             .news = "Gilt powers your next attack.",
             .partners = "bounty pick magnet",
             .powers = no_powers,
             .after_gold = gilt},
    TwistRow{.name = "magnet",
             .brief = "pull in gold, quietly",
             .detail = "A step takes the gold beside you, which calls 1 monster fewer.",
             .news = "The gold flies to you.",
             .partners = "bounty pick",
             .powers = hastens,
             .after_step = magnet},
    TwistRow{.name = "feast",
             .brief = "gold heals 2, once",
             .detail = "Once a level, taking gold heals you 2.",
             .news = "You feast.",
             .powers = no_powers,
             .after_gold = [](Turn& turn) { feast(turn, 2_hp); }},
    TwistRow{.name = "echo",
             .brief = "one spell comes back",
             .detail = "Your first spell on each level comes back to its slot.",
             .news = "The spell echoes.",
             .partners = "gust flash",
             .powers = hastens,
             .before_cast = echo},
    TwistRow{.name = "pick",
             .brief = "dig walls for gold",
             .detail = "Move into an inner wall to dig it, and uncover spare gold.",
             .news = "You dig out the wall.",
             .gives = Verb::dig,
             .clashes = "vault",
             .powers = hastens,
             .into_wall = pick},
    TwistRow{.name = "rubble",
             .brief = "digging hurts them",
             .detail = "A wall that you break deals 2 to monsters within two tiles.",
             .news = "Rubble flies.",
             .needs = Verb::dig,
             .partners = "pick",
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
             .detail = "The first harm on each level is stopped, but not mulligan's.",
             .news = "Your ward takes the blow.",
             .powers = no_powers,
             .stops_harm = ward},
    TwistRow{.name = "slam",
             .brief = "pushes deal 2 more",
             .detail = "A monster that you push takes 2 more.",
             .news = "It lands hard.",
             .needs = Verb::push,
             .partners = "shove gust",
             .powers = no_powers,
             .after_push = slam},
};

} // namespace

void stun_each(Turn& turn, TileSet tiles) {
    to_each(turn, awake_among(turn.position(), tiles), &Turn::stun);
}

void hurt_each(Turn& turn, TileSet tiles, Health amount) {
    to_each(turn, tiles, [amount](Turn& own, Point tile) { own.hurt(tile, amount); });
}

void feast(Turn& turn, Health amount) {
    if (turn.position().player.hp < turn.position().numbers().most_health && turn.spend()) {
        turn.announce(turn.position().player.at);
        turn.heal_player(amount);
    }
}

std::span<const TwistRow> boons() {
    return boon_rows;
}

} // namespace brough::dungeon::gauntlet
