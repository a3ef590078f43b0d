// The omens that change the dungeon, and not one kind of monster.

#include "brough/dungeon/gauntlet1/gauntlet1.hpp"
#include "brough/dungeon/gauntlet2/gauntlet2.hpp"

namespace brough::dungeon::gauntlet2 {
namespace {

bool wrap_around(Turn& turn, const Monster& monster) {
    const Position& position = turn.position();
    constexpr int across = board_size.width - 3;
    for (const Direction direction : directions) {
        const Point far_side = monster.at - offset(direction) * across;
        if (!TileSet::inner().contains(monster.at + direction) &&
            (position.floor - position.monster_tiles()).contains(far_side) &&
            manhattan(far_side, position.player.at) < manhattan(monster.at, position.player.at)) {
            turn.announce(monster.at);
            turn.step_or_strike(monster, far_side);
            return true;
        }
    }
    return false;
}

void trail(Turn& turn, Direction /*faced_before*/) {
    const Player& player = turn.position().player;
    turn.clear_spikes();
    turn.lay_spikes(player.at - offset(player.facing));
}

TileSet ambush(const Position& position, TileSet tiles) {
    return tiles & position.within_walk(2);
}

constexpr std::array omen_rows{
    TwistRow{.name = "warp",
             .brief = "monsters cross edges",
             .detail = "Monsters can leave by one edge and come in at the opposite one.",
             .news = "A monster warps across.",
             .powers = strikes_from(board_size.width - 3),
             .instead = wrap_around},
    TwistRow{.name = "pack",
             .brief = "pairs resist stuns",
             .detail = "A monster that is beside another cannot be stunned.",
             .news = "The pack shrugs off the stun.",
             .clashes = "arc",
             .powers = no_powers,
             .stops_stun = gauntlet1::pack},
    TwistRow{.name = "trail",
             .brief = "spikes at your heels",
             .detail = "Each step leaves spikes behind you, until your next step.",
             .news = "",
             .clashes = "sapper",
             .powers = no_powers,
             .after_step = trail},
    TwistRow{.name = "ambush",
             .brief = "arrivals close by",
             .detail = "New monsters arrive within two steps of you.",
             .news = "An ambush!",
             .clashes = "wardens",
             .powers = no_powers,
             .arrive = ambush},
    TwistRow{.name = "wardens",
             .brief = "arrivals at the exit",
             .detail = "New monsters arrive within two steps of the exit.",
             .news = "The exit is guarded.",
             .powers = no_powers,
             .arrive = gauntlet1::wardens},
};

} // namespace

std::span<const TwistRow> omens() {
    return omen_rows;
}

} // namespace brough::dungeon::gauntlet2
