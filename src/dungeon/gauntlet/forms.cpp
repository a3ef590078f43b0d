// The omens that give one kind of monster a new form. Each kind has three.

#include "brough/dungeon/gauntlet/gauntlet.hpp"

namespace brough::dungeon::gauntlet {
namespace {

/// Returns the offset from a monster to the player.
Point toward_player(const Turn& turn, const Monster& monster) {
    return turn.position().player.at - monster.at;
}

/// Returns the tile beside the player that a monster would reach by running down a clear row or column. That
/// is the monster's own tile if it is beside the player already.
std::optional<Point> end_of_clear_line(const Position& position, const Monster& monster) {
    const auto direction = direction_to(monster.at, position.player.at);
    if (!direction)
        return std::nullopt;
    Point end = monster.at;
    while (position.free_tiles().contains(end + *direction))
        end = end + *direction;
    return end + *direction == position.player.at ? std::optional{end} : std::nullopt;
}

void hop_back(Turn& turn, Point target) {
    const Position& position = turn.position();
    const Monster* swift = position.monster_at(target);
    const auto away = step_between(position.player.at, target);
    if (swift != nullptr && swift->kind == classic::bird && !swift->guardian && away &&
        position.free_tiles().contains(target + *away)) {
        turn.announce(target);
        turn.move(*swift, target + *away);
    }
}

bool spray(Turn& turn, const Monster& cobra) {
    return strike_if(manhattan(toward_player(turn, cobra), {}) == 3 &&
                         end_of_clear_line(turn.position(), cobra),
                     turn, cobra);
}

bool lie_in_wait(Turn& turn, const Monster& adder) {
    const Position& position = turn.position();
    const TileSet beside = around(position.player.at) & (position.free_tiles() | TileSet::of(adder.at));
    for (int steps = 0; steps <= 2; ++steps) {
        if (const TileSet ends = beside & TileSet::of(adder.at).spread(position.free_tiles(), steps);
            !ends.empty()) {
            if (steps > 0)
                turn.move(adder, ends.nth(0));
            strike_if(true, turn, adder);
            break;
        }
    }
    return true;
}

bool wind_sideways(Turn& turn, const Monster& sidewinder) {
    const Point away = toward_player(turn, sidewinder);
    const Point corner = sidewinder.at + Point{sign(away.x), sign(away.y)};
    if (away.x == 0 || away.y == 0 || !turn.position().free_tiles().contains(corner))
        return false;
    turn.announce(sidewinder.at);
    turn.move(sidewinder, corner);
    turn.position().rules.row(classic::bird).act(turn, sidewinder); // Its second step is an ordinary one.
    return true;
}

bool charge_down_line(Turn& turn, const Monster& ram) {
    const auto end = end_of_clear_line(turn.position(), ram);
    if (!end || end == ram.at)
        return false;
    turn.move(ram, *end);
    return strike_if(true, turn, ram);
}

bool shell_stops_hurt(Turn& turn, const Monster& turtle) {
    if (!turtle.stunned)
        turn.announce(turtle.at);
    return !turtle.stunned;
}

bool shell_stops_stun(Turn& turn, const Monster& turtle) {
    if (!turtle.stunned)
        turn.report({.kind = EventKind::immune, .at = turtle.at, .who = turtle, .what = turn.cause()});
    return true;
}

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

bool tumble(Turn& turn, const Monster& tumbler) {
    return strike_if(kings_moves(toward_player(turn, tumbler), {}) == 1, turn, tumbler);
}

bool leap(Turn& turn, const Monster& knight) {
    const Point away = toward_player(turn, knight);
    return strike_if(magnitude(away.x * away.y) == 2, turn, knight);
}

// Reordering these rows would change what each seed deals.
constexpr std::array form_rows{
    TwistRow{.name = "swooper",
             .brief = "flies over walls",
             .detail = "Birds fly over a single wall, and strike across one.",
             .news = "A swooper crosses a wall.",
             .monster = classic::bird,
             .look = R"(\B/)",
             .powers = strikes_from(2),
             .instead = swoop},
    TwistRow{.name = "hen",
             .brief = "leaves a snake",
             .detail = "Birds leave a snake where they die, out of that move's reach.",
             .news = "A snake hatches.",
             .monster = classic::bird,
             .look = "oBo",
             .powers = no_powers,
             .after_death = brood},
    TwistRow{.name = "swift",
             .brief = "hops back when hit",
             .detail = "Birds hop back a tile when you attack them, if they have room.",
             .news = "The swift hops back.",
             .monster = classic::bird,
             .look = "~B~",
             .powers = no_powers,
             .after_attack = hop_back},
    TwistRow{.name = "cobra",
             .brief = "hits 3 away in line",
             .detail = "Snakes also strike from three tiles away in a clear line.",
             .news = "A cobra sprays.",
             .monster = classic::snake,
             .look = "=S=",
             .powers = strikes_from(3),
             .instead = spray},
    TwistRow{.name = "adder",
             .brief = "waits; bites from 3",
             .detail = "Snakes lie still, and bite if you come within three steps.",
             .news = "An adder springs.",
             .monster = classic::snake,
             .look = "_S_",
             .powers = strikes_from(3),
             .instead = lie_in_wait},
    TwistRow{.name = "winder",
             .brief = "cuts corners",
             .detail = "Snakes can take a diagonal step first, even between walls.",
             .news = "A winder cuts a corner.",
             .monster = classic::snake,
             .look = "/S/",
             .powers = strikes_from(3),
             .instead = wind_sideways},
    TwistRow{.name = "ram",
             .brief = "charges down lines",
             .detail = "Tanks charge down a clear row or column, and strike.",
             .news = "A ram charges.",
             .monster = classic::tank,
             .look = "=T=",
             .powers = strikes_from(Powers::anywhere),
             .instead = charge_down_line},
    TwistRow{.name = "turtle",
             .brief = "hit it as it rests",
             .detail = "Tanks can be hurt only while they rest, and never stunned.",
             .news = "The turtle's shell holds.",
             .monster = classic::tank,
             .look = "{T}",
             .powers = no_powers,
             .stops_hurt = shell_stops_hurt,
             .stops_stun = shell_stops_stun},
    TwistRow{.name = "sapper",
             .brief = "spikes your path",
             .detail = "Tanks within three tiles throw spikes just ahead of you.",
             .news = "A sapper throws spikes.",
             .monster = classic::tank,
             .look = "+T+",
             .powers = no_powers,
             .instead = throw_spikes},
    TwistRow{.name = "spitter",
             .brief = "hits 2 away in line",
             .detail = "Eaters strike from two tiles away in a line, over anything.",
             .news = "A spitter spits.",
             .monster = classic::eater,
             .look = "-E-",
             .powers = strikes_from(2),
             .instead = spit},
    TwistRow{.name = "mole",
             .brief = "digs straight at you",
             .detail = "Eaters come straight for you, eating through walls.",
             .news = "A mole digs through.",
             .monster = classic::eater,
             .look = ">E<",
             .powers = no_powers,
             .instead = burrow},
    TwistRow{.name = "splitter",
             .brief = "splits if you near it",
             .detail = "Eaters that have grown split in two within three tiles of you.",
             .news = "A splitter divides.",
             .monster = classic::eater,
             .look = "oEo",
             .powers = no_powers,
             .instead = split_when_near},
    TwistRow{.name = "bomber",
             .brief = "explodes as it dies",
             .detail = "Jesters explode as they die, for 1 to all beside them.",
             .news = "The bomber explodes.",
             .monster = classic::jester,
             .look = "*J*",
             .powers = hurts_player,
             .after_death = burst},
    TwistRow{.name = "tumbler",
             .brief = "hits all 8 around",
             .detail = "Jesters always strike if you touch them, even at a corner.",
             .news = "A tumbler whirls.",
             .monster = classic::jester,
             .look = "xJx",
             .powers = strikes_from(2),
             .instead = tumble},
    TwistRow{.name = "knight",
             .brief = "hits as in chess",
             .detail = "Jesters always strike from a chess knight's move away.",
             .news = "A knight leaps.",
             .monster = classic::jester,
             .look = R"(/J\)",
             .powers = strikes_from(3),
             .instead = leap},
};

} // namespace

bool strike_if(bool can, Turn& turn, const Monster& monster) {
    if (can) {
        turn.announce(monster.at);
        turn.strike(monster);
    }
    return can;
}

bool swoop(Turn& turn, const Monster& bird) {
    const Position& position = turn.position();
    for (const Point wall : steps_toward(bird.at, position.player.at) - position.floor) {
        const Point beyond = wall + (wall - bird.at);
        const bool nearer = manhattan(beyond, position.player.at) < manhattan(wall, position.player.at);
        if (nearer && (position.floor - position.monster_tiles()).contains(beyond)) {
            turn.announce(wall);
            turn.step_or_strike(bird, beyond);
            return true;
        }
    }
    return false;
}

void brood(Turn& turn, const Monster& bird) {
    turn.announce(bird.at);
    turn.place(classic::snake, bird.at);
}

bool spit(Turn& turn, const Monster& eater) {
    const Point you = turn.position().player.at;
    return strike_if(manhattan(eater.at, you) == 2 && direction_to(eater.at, you), turn, eater);
}

bool burrow(Turn& turn, const Monster& eater) {
    const Position& position = turn.position();
    const TileSet nearer = steps_toward(eater.at, position.player.at) - position.monster_tiles();
    if (nearer.empty())
        return false;
    const TileSet walls = nearer - position.floor;
    const Point tile = turn.pick(Stream::monsters, walls.empty() ? nearer : walls);
    if (!walls.empty()) {
        turn.announce(tile);
        turn.open_wall(tile, turn.weapon());
        turn.heal(eater, half_hp);
    }
    turn.step_or_strike(eater, tile);
    return true;
}

void burst(Turn& turn, const Monster& jester) {
    turn.announce(jester.at);
    for (const Point tile : around(jester.at))
        turn.hurt(tile, 1_hp);
    if (around(jester.at).contains(turn.position().player.at))
        turn.hurt_player(1_hp, turn.weapon(), jester.at);
}

std::span<const TwistRow> forms() {
    return form_rows;
}

} // namespace brough::dungeon::gauntlet
