// The omens and boons that differ from those of version 3.

#include "brough/dungeon/gauntlet2/gauntlet2.hpp"
#include "brough/dungeon/revision.hpp"

namespace brough::dungeon::gauntlet2 {
namespace {

/// Monsters ignore spikes, so the sapper lays them under itself, and then moves as usual.
bool sow_spikes(Turn& turn, const Monster& sapper) {
    if (!(turn.position().spikes | turn.position().prizes()).contains(sapper.at)) {
        turn.announce(sapper.at);
        turn.lay_spikes(sapper.at);
    }
    return false;
}

bool split_in_two(Turn& turn, const Monster& splitter) {
    const Position& position = turn.position();
    const Health newborn = position.health_of(splitter.kind);
    const TileSet room = around(splitter.at) & position.free_tiles();
    if (splitter.hp < newborn + 1_hp || room.empty())
        return false;
    turn.announce(splitter.at);
    turn.shrink(splitter, 1_hp);
    turn.place(splitter.kind, turn.pick(Stream::monsters, room), arrival_turns - 1);
    return true;
}

void trail(Turn& turn, Direction /*faced_before*/) {
    const Player& player = turn.position().player;
    turn.clear_spikes();
    turn.lay_spikes(player.at - offset(player.facing));
}

TileSet sweep(const Position& position, Point target) {
    return around(position.player.at) - TileSet::of(target);
}

template <int Steps>
void stun_near(Turn& turn) {
    gauntlet::stun_each(turn, gauntlet::tiles_within(Steps, turn.position().player.at));
}

void flash(Turn& turn, int /*slot*/, Spell /*spell*/) {
    stun_near<3>(turn);
}

void magnet(Turn& turn, Direction /*faced_before*/) {
    for (const Point tile : around(turn.position().player.at) & turn.position().gold) {
        if (turn.over())
            return;
        turn.announce(tile);
        turn.take_gold(tile);
    }
}

void dig_out(Turn& turn, Point wall) {
    turn.announce(wall);
    turn.open_wall(wall, the_player);
}

void rubble(Turn& turn, Point wall) {
    gauntlet::hurt_each(turn, around(wall) | around(wall).neighbours(), 1_hp);
}

constexpr TwistRow trail_row{.name = "trail",
                             .brief = "spikes at your heels",
                             .detail = "Each step leaves spikes behind you, until your next step.",
                             .news = "",
                             .clashes = "sapper",
                             .powers = no_powers,
                             .after_step = trail};

constexpr TwistRow breach_row{.name = "breach",
                              .brief = "pushes break walls",
                              .detail = "A monster that is pushed into an inner wall breaks it.",
                              .news = "The wall gives way.",
                              .needs = Verb::push,
                              .gives = Verb::dig,
                              .powers = no_powers,
                              .after_crash = dig_out};

constexpr std::array omen_rows{
    TwistRow{.name = "sapper",
             .brief = "trails spikes",
             .detail = "Tanks leave spikes wherever they have stood.",
             .news = "",
             .monster = classic::tank,
             .look = "+T+",
             .powers = no_powers,
             .instead = sow_spikes},
    TwistRow{.name = "splitter",
             .brief = "splits when fed",
             .detail = "Eaters split in two after eating two walls.",
             .news = "A splitter divides.",
             .monster = classic::eater,
             .look = "oEo",
             .powers = no_powers,
             .instead = split_in_two},
    TwistRow{.name = "wardens",
             .brief = "arrivals at the exit",
             .detail = "New monsters arrive within two steps of the exit.",
             .news = "The exit is guarded.",
             .clashes = "ambush",
             .powers = no_powers,
             .arrive = wardens},
};

constexpr std::array boon_rows{
    TwistRow{.name = "sweep",
             .brief = "attacks hit all sides",
             .detail = "Your attack also hits the other monsters beside you.",
             .news = "You sweep round.",
             .powers = no_powers,
             .widen = sweep},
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
             .after_gold = [](Turn& turn) { gauntlet::feast(turn, 1_hp); }},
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
};

} // namespace

TileSet wardens(const Position& position, TileSet tiles) {
    return tiles & TileSet::of(position.exit).spread(position.floor, 2);
}

TwistRows twists_before(TwistRows newer) {
    auto& [omens, boons] = newer;
    leave_out(omens, {"graves", "din"});
    insert_after(omens, "pack", trail_row);
    revise(omens, omen_rows);
    row_named(omens, "hen").detail = "Birds leave a snake where they die.";

    leave_out(boons, {"slam"});
    insert_after(boons, "gust", breach_row);
    revise(boons, boon_rows);
    for (TwistRow& boon : boons)
        boon.partners = "";
    return newer;
}

} // namespace brough::dungeon::gauntlet2
