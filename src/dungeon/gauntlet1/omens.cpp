// The omens of the first gauntlet.

#include "brough/dungeon/gauntlet1/gauntlet1.hpp"

namespace brough::dungeon::gauntlet1 {
namespace {

void venom(Turn& turn, const Monster& /*snake*/) {
    const Hand& hand = turn.position().player.spells;
    const auto* first = std::ranges::find_if(hand, [](auto slot) { return slot.has_value(); });
    if (first != hand.end()) {
        turn.announce(turn.position().player.at);
        turn.fill_slot(static_cast<int>(first - hand.begin()), std::nullopt);
    }
}

bool charge(Turn& turn, const Monster& tank) {
    const Position& position = turn.position();
    const auto direction = gauntlet::direction_to(tank.at, position.player.at);
    Point end = tank.at;
    while (direction && position.free_tiles().contains(end + *direction))
        end = end + *direction;
    if (end == tank.at || end + direction.value() != position.player.at)
        return false;
    turn.announce(tank.at);
    turn.move(tank, end);
    turn.strike(tank);
    return true;
}

bool march(Turn& turn, const Monster& tank) {
    if (manhattan(tank.at, turn.position().player.at) > 1) {
        turn.announce(tank.at);
        turn.rouse(tank);
    }
    return false;
}

bool tumble(Turn& turn, const Monster& jester) {
    const Point away = turn.position().player.at - jester.at;
    return gauntlet::strike_if(magnitude(away.x) == 1 && magnitude(away.y) == 1, turn, jester);
}

TileSet scent(Turn& turn, const Monster& monster, TileSet open, TileSet nearer) {
    const Position& position = turn.position();
    const auto steps = walk_length(position.player.at, open, position.floor - position.monster_tiles());
    if (!steps)
        return nearer;
    const TileSet best =
        open & TileSet::of(position.player.at).spread(position.floor - position.monster_tiles(), *steps);
    if (!nearer.empty() && (best & nearer).empty())
        turn.announce(monster.at);
    return best;
}

bool rush(Turn& turn, const Monster& monster) {
    const Position& position = turn.position();
    if (manhattan(monster.at, position.player.at) <= 3)
        return false;
    const TileSet open = around(monster.at) & position.free_tiles();
    if (const TileSet nearer = turn.steer(monster, open, open & steps_toward(monster.at, position.player.at));
        !nearer.empty()) {
        turn.announce(monster.at);
        turn.move(monster, *nearer.begin());
    }
    return false;
}

template <Health Numbers::Bonus::*Part>
void add_one_to_all(Numbers& numbers) {
    for (Numbers::Bonus& bonus : numbers.bonuses)
        bonus.*Part = bonus.*Part + 1_hp;
}

constexpr Health frail_health = 3_hp;

void weaken(Turn& turn) {
    turn.drain_player_to(std::min(turn.position().player.hp, frail_health), turn.weapon());
}

TileSet ambush(const Position& position, TileSet tiles) {
    return tiles & TileSet::of(position.player.at).spread(position.floor, 3);
}

constexpr std::array omen_rows{
    TwistRow{.name = "rush",
             .brief = "far monsters step twice",
             .detail = "A monster more than three tiles away takes an extra step toward you.",
             .news = "They rush in.",
             .weight = 3,
             .powers = no_powers,
             .instead = rush},
    TwistRow{.name = "swoop",
             .brief = "birds fly over walls",
             .detail = "A bird flies over a single wall that is in its way, and can strike across one.",
             .news = "A bird swoops over a wall.",
             .weight = 1,
             .monster = classic::bird,
             .powers = strikes_from(2),
             .instead = gauntlet::swoop},
    TwistRow{.name = "brood",
             .brief = "dead birds leave snakes",
             .detail = "A snake hatches where a bird dies. It cannot bite before your next move.",
             .news = "A snake hatches.",
             .weight = 3,
             .monster = classic::bird,
             .powers = no_powers,
             .after_death = gauntlet::brood},
    TwistRow{.name = "scales",
             .brief = "snakes have 1 more hp",
             .detail = "Snakes have 1 more hp.",
             .weight = 5,
             .monster = classic::snake,
             .powers = no_powers,
             .tune = [](Numbers& numbers) { numbers.bonus(classic::snake).health = 1_hp; }},
    TwistRow{.name = "venom",
             .brief = "a bite costs a spell",
             .detail = "A snake's bite also empties your first full slot.",
             .news = "The venom takes a spell.",
             .weight = 1,
             .monster = classic::snake,
             .powers = no_powers,
             .after_blow = venom},
    TwistRow{.name = "charge",
             .brief = "tanks rush down lines",
             .detail = "A tank with a clear row or column to you rushes up and strikes in one move.",
             .news = "A tank charges.",
             .weight = 3,
             .monster = classic::tank,
             .powers = strikes_from(Powers::anywhere),
             .instead = charge},
    TwistRow{.name = "march",
             .brief = "tanks rest only on hits",
             .detail = "A tank rests only after striking from beside you.",
             .news = "A tank marches on.",
             .weight = 3,
             .monster = classic::tank,
             .powers = no_powers,
             .instead = march},
    TwistRow{.name = "maul",
             .brief = "tanks hit for 1 more",
             .detail = "Tanks hit for 1 more.",
             .weight = 1,
             .monster = classic::tank,
             .powers = no_powers,
             .tune = [](Numbers& numbers) { numbers.bonus(classic::tank).blow = 1_hp; }},
    TwistRow{.name = "spit",
             .brief = "eaters spit two tiles",
             .detail = "An eater strikes from exactly two tiles away in a line, over anything.",
             .news = "An eater spits.",
             .weight = 4,
             .monster = classic::eater,
             .powers = strikes_from(2),
             .instead = gauntlet::spit},
    TwistRow{.name = "burrow",
             .brief = "eaters dig toward you",
             .detail = "An eater comes straight for you, eating through any wall as it steps.",
             .news = "An eater burrows through.",
             .weight = 2,
             .monster = classic::eater,
             .powers = no_powers,
             .instead = gauntlet::burrow},
    TwistRow{.name = "burst",
             .brief = "dying jesters explode",
             .detail = "A dying jester deals 1 to everything beside it, you included.",
             .news = "The jester bursts.",
             .weight = 2,
             .monster = classic::jester,
             .powers = hurts_player,
             .after_death = gauntlet::burst},
    TwistRow{.name = "tumble",
             .brief = "jesters hit diagonally",
             .detail = "A jester that touches you at a corner always strikes.",
             .news = "A jester tumbles.",
             .weight = 3,
             .monster = classic::jester,
             .powers = strikes_from(2),
             .instead = tumble},
    TwistRow{.name = "scent",
             .brief = "walls fool no chaser",
             .detail = "Chasers take the shortest way to you, round walls and each other.",
             .news = "A monster follows your scent.",
             .weight = 1,
             .powers = no_powers,
             .steer = scent},
    TwistRow{.name = "pack",
             .brief = "pairs are never stunned",
             .detail = "A monster that is beside another cannot be stunned.",
             .news = "The pack shrugs off the stun.",
             .weight = 3,
             .powers = no_powers,
             .stops_stun = gauntlet::pack},
    TwistRow{.name = "haste",
             .brief = "monsters come sooner",
             .detail = "The clock that brings monsters starts 5 turns shorter.",
             .weight = 3,
             .powers = no_powers,
             .tune = [](Numbers& numbers) { numbers.first_spawn_gap -= 5; }},
    TwistRow{.name = "crowd",
             .brief = "2 more monsters a level",
             .detail = "Each level starts with two more monsters.",
             .weight = 8,
             .powers = no_powers,
             .tune = [](Numbers& numbers) { numbers.extra_monsters += 2; }},
    TwistRow{.name = "famine",
             .brief = "exits do not heal",
             .detail = "The exit does not heal you, unless you hold rest.",
             .weight = 2,
             .powers = no_powers,
             .tune = [](Numbers& numbers) { numbers.exit_heals = numbers.exit_heals - 1_hp; }},
    TwistRow{.name = "frailty",
             .brief = "you have 3 hp at most",
             .detail = "You can have at most 3 hp, and drop to 3 when this omen starts.",
             .weight = 9,
             .powers = no_powers,
             .tune = [](Numbers& numbers) { numbers.most_health = frail_health; },
             .on_waking = weaken},
    TwistRow{.name = "avarice",
             .brief = "gold calls 2 monsters",
             .detail = "Each gold calls one more monster.",
             .weight = 2,
             .powers = no_powers,
             .tune = [](Numbers& numbers) { ++numbers.calls_per_gold; }},
    TwistRow{.name = "din",
             .brief = "spells call a monster",
             .detail = "Each spell that you cast, except mulligan, calls a monster.",
             .news = "The din is heard.",
             .weight = 6,
             .powers = no_powers,
             .after_cast = gauntlet::din},
    TwistRow{.name = "ambush",
             .brief = "monsters arrive close",
             .detail = "New monsters arrive within three steps of you.",
             .news = "An ambush!",
             .weight = 2,
             .powers = no_powers,
             .arrive = ambush},
    TwistRow{.name = "wardens",
             .brief = "arrivals favour exit",
             .detail = "New monsters arrive within two steps of the exit, unless they lie in ambush.",
             .news = "The exit is guarded.",
             .weight = 1,
             .powers = no_powers,
             .arrive = gauntlet2::wardens},
    TwistRow{.name = "iron",
             .brief = "monsters have 1 more hp",
             .detail = "Every monster has 1 more hp.",
             .weight = 12,
             .powers = no_powers,
             .tune = add_one_to_all<&Numbers::Bonus::health>},
    TwistRow{.name = "fury",
             .brief = "monsters hit for 1 more",
             .detail = "Every monster hits for 1 more.",
             .weight = 10,
             .powers = no_powers,
             .tune = add_one_to_all<&Numbers::Bonus::blow>},
};

} // namespace

std::span<const TwistRow> omens() {
    return omen_rows;
}

} // namespace brough::dungeon::gauntlet1
