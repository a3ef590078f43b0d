// The omens and boons that differ from those of version 2.
#include "brough/dungeon/classic/classic.hpp"
#include "brough/dungeon/gauntlet1/gauntlet1.hpp"
#include "brough/dungeon/gauntlet2/gauntlet2.hpp"
#include "brough/dungeon/gauntlet3/gauntlet3.hpp"
#include "brough/dungeon/revision.hpp"

namespace brough::dungeon::gauntlet3 {
namespace {

using gauntlet2::hurt_each;

bool throw_spikes(Turn& turn, const Monster& sapper) {
    const Position& position = turn.position();
    const Point ahead = position.player.at + position.player.facing;
    if (manhattan(sapper.at, position.player.at) <= 3 &&
        (position.free_tiles() - position.spikes - position.prizes()).contains(ahead)) {
        turn.announce(sapper.at);
        turn.lay_spikes(ahead);
    }
    return false;
}

void grave(Turn& turn, const Monster& dead) {
    if (!(turn.position().spikes | turn.position().prizes()).contains(dead.at)) {
        turn.announce(dead.at);
        turn.lay_spikes(dead.at);
    }
}

bool split_when_near(Turn& turn, const Monster& splitter) {
    const Position& position = turn.position();
    const TileSet room = around(splitter.at) & position.free_tiles();
    if (!(splitter.hp > position.health_of(splitter.kind)) || room.empty() ||
        manhattan(splitter.at, position.player.at) > 3)
        return false;
    turn.announce(splitter.at);
    turn.shrink(splitter, splitter.hp - position.health_of(splitter.kind));
    turn.place(splitter.kind, turn.pick(Stream::monsters, room), arrival_turns - 1);
    return true;
}

void sweep(Turn& turn, Point target) {
    if (const Player& player = turn.position().player; target == player.at + player.facing)
        hurt_each(turn, around(player.at) & gauntlet2::ring_around(target), 1_hp);
}

void slam(Turn& turn, const Monster& pushed) {
    hurt_each(turn, TileSet::of(pushed.at), 2_hp);
}

void rubble(Turn& turn, Point wall) {
    hurt_each(turn, around(wall) | around(wall).neighbours(), 2_hp);
}

void magnet(Turn& turn, Direction /*faced_before*/) {
    for (const Point tile : around(turn.position().player.at) & turn.position().treasure()) {
        if (turn.over())
            return;
        turn.announce(tile);
        turn.take_gold(tile, 1);
    }
}

void dazzle(Turn& turn) {
    hurt_each(turn, TileSet::of(turn.position().player.at).spread(TileSet::inner(), 4), 1_hp);
}

void flash(Turn& turn, int /*slot*/, Spell /*spell*/) {
    turn.announce(turn.position().player.at);
    turn.shield_player();
}

void feast(Turn& turn) {
    if (turn.position().player.hp < turn.position().numbers().most_health && turn.spend()) {
        turn.announce(turn.position().player.at);
        turn.heal_player(2_hp);
    }
}

void pick(Turn& turn, Point wall) {
    turn.announce(wall);
    turn.open_wall(wall, the_player);
    turn.drop_gold(wall);
}

constexpr std::array omen_rows{
    TwistRow{.name = "sapper",
             .brief = "spikes your path",
             .detail = "Tanks within three tiles throw spikes just ahead of you.",
             .news = "A sapper throws spikes.",
             .monster = classic::tank,
             .look = "+T+",
             .powers = no_powers,
             .instead = throw_spikes},
    TwistRow{.name = "splitter",
             .brief = "splits if you near it",
             .detail = "Eaters that have fed split in two within three tiles of you.",
             .news = "A splitter divides.",
             .monster = classic::eater,
             .look = "oEo",
             .powers = no_powers,
             .instead = split_when_near},
    TwistRow{.name = "graves",
             .brief = "kills leave spikes",
             .detail = "A monster leaves spikes where it dies.",
             .news = "Spikes rise.",
             .clashes = "bounty",
             .powers = no_powers,
             .after_death = grave},
    TwistRow{.name = "din",
             .brief = "spells call a monster",
             .detail = "Each spell but mulligan calls a monster.",
             .news = "The din is heard.",
             .powers = no_powers,
             .after_cast = gauntlet1::din},
};

constexpr std::array boon_rows{
    TwistRow{.name = "sweep",
             .brief = "attacks graze flanks",
             .detail = "Your attack also deals 1 to your left and right, with no stun.",
             .news = "You sweep round.",
             .powers = no_powers,
             .after_attack = sweep},
    TwistRow{.name = "slam",
             .brief = "pushes deal 2 more",
             .detail = "A monster that you push takes 2 more.",
             .news = "It lands hard.",
             .needs = Verb::push,
             .powers = no_powers,
             .after_push = slam},
    TwistRow{.name = "rubble",
             .brief = "digging hurts them",
             .detail = "A wall that you break deals 2 to monsters within two tiles.",
             .news = "Rubble flies.",
             .needs = Verb::dig,
             .powers = no_powers,
             .after_dig = rubble},
    TwistRow{.name = "magnet",
             .brief = "pull in gold, quietly",
             .detail = "A step takes the gold beside you, which calls 1 monster fewer.",
             .news = "The gold flies to you.",
             .powers = hastens,
             .after_step = magnet},
    TwistRow{.name = "dazzle",
             .brief = "gold hurts those near",
             .detail = "Taking gold deals 1 to the monsters within four tiles.",
             .news = "The gold dazzles.",
             .powers = no_powers,
             .after_gold = dazzle},
    TwistRow{.name = "flash",
             .brief = "spells shield you",
             .detail = "Casting a spell shields you on that turn and the next.",
             .news = "Your spell flashes, and shields you.",
             .powers = no_powers,
             .before_cast = flash},
    TwistRow{.name = "feast",
             .brief = "gold heals 2, once",
             .detail = "Once a level, taking gold heals you 2.",
             .news = "You feast.",
             .powers = no_powers,
             .after_gold = feast},
    TwistRow{.name = "pick",
             .brief = "dig walls for gold",
             .detail = "Move into an inner wall to dig it out and uncover gold.",
             .news = "You dig out the wall.",
             .gives = Verb::dig,
             .clashes = "vault",
             .powers = hastens,
             .into_wall = pick},
};

/// The pairs of boons in which one sets off the other.
constexpr std::array<std::array<std::string_view, 2>, 12> partners{{
    {"spear", "lunge graze"},
    {"sweep", "lunge"},
    {"shove", "lunge graze spear"},
    {"slam", "shove gust"},
    {"echo", "gust flash"},
    {"arc", "dread"},
    {"sting", "dread arc"},
    {"dread", "pyre"},
    {"rubble", "pick"},
    {"dazzle", "bounty pick magnet"},
    {"gilt", "bounty pick magnet"},
    {"magnet", "bounty pick"},
}};

} // namespace

void change_omens(std::vector<TwistRow>& omens) {
    retire(omens, {"trail", "wardens"});
    revise(omens, omen_rows);
}

void change_boons(std::vector<TwistRow>& boons) {
    retire(boons, {"breach"});
    revise(boons, boon_rows);
    for (const auto& [name, others] : partners)
        row_named(boons, name).partners = others;
}

} // namespace brough::dungeon::gauntlet3
