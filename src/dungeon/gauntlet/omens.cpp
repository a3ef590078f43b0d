// The omens that change the dungeon, and not one kind of monster.

#include "brough/dungeon/gauntlet/gauntlet.hpp"

namespace brough::dungeon::gauntlet {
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

TileSet ambush(const Position& position, TileSet tiles) {
    return tiles & position.within_walk(2);
}

void grave(Turn& turn, const Monster& dead) {
    if (!(turn.position().spikes | turn.position().prizes()).contains(dead.at)) {
        turn.announce(dead.at);
        turn.lay_spikes(dead.at);
    }
}

// Reordering these rows would change what each seed deals.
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
             .stops_stun = pack},
    TwistRow{.name = "ambush",
             .brief = "arrivals close by",
             .detail = "New monsters arrive within two steps of you, if there is room.",
             .news = "An ambush!",
             .powers = no_powers,
             .arrive = ambush},
    TwistRow{.name = "graves",
             .brief = "kills leave spikes",
             .detail = "A monster leaves spikes where it dies, if that floor is bare.",
             .news = "Spikes rise.",
             .clashes = "bounty",
             .powers = no_powers,
             .after_death = grave},
    TwistRow{.name = "din",
             .brief = "spells call a monster",
             .detail = "Each spell but mulligan calls a monster.",
             .news = "The din is heard.",
             .powers = no_powers,
             .after_cast = din},
};

} // namespace

bool pack(Turn& turn, const Monster& monster) {
    const bool has_company = !(around(monster.at) & turn.position().monster_tiles()).empty();
    if (has_company)
        turn.announce(monster.at);
    return has_company;
}

void din(Turn& turn, int /*slot*/, Spell /*spell*/) {
    turn.announce(turn.position().player.at);
    turn.call_monsters(1);
}

std::span<const TwistRow> omens() {
    return omen_rows;
}

} // namespace brough::dungeon::gauntlet
