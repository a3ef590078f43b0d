// The five guardians. All fight in the same rhythm: mark some tiles, strike them on the next turn, and rest
// on the turn after. They differ in the tiles that they mark, and in where the strike leaves them.

#include "brough/dungeon/gauntlet2/gauntlet2.hpp"

namespace brough::dungeon::gauntlet2 {
namespace {

using FollowThrough = void (*)(Turn&, const Monster&, TileSet struck);

template <Pattern Aim, FollowThrough Follow = nullptr>
void fight(Turn& turn, const Monster& start) {
    const Position& position = turn.position();
    if (const TileSet struck = position.marked; !struck.empty()) {
        turn.smash_marked(start);
        if constexpr (Follow != nullptr)
            if (position.guardian() != nullptr && !turn.over())
                Follow(turn, *position.guardian(), struck);
        if (const Monster* guardian = position.guardian())
            turn.rest(*guardian);
        return;
    }
    stalk(turn, start, Aim);
}

TileSet row_and_column(const Position& position, Point basilisk) {
    TileSet lines;
    for (const Direction direction : directions)
        lines |= line_from(position, basilisk, direction);
    return lines;
}

TileSet ring(const Position& position, Point colossus) {
    return ring_around(colossus) & position.floor;
}

TileSet lane(const Position& position, Point maw) {
    const auto direction = direction_to(maw, position.player.at);
    if (!direction)
        return {};
    const TileSet first = TileSet::of(maw + *direction);
    return first | TileSet::of(maw + *direction + *direction);
}

void tunnel(Turn& turn, const Monster& maw, TileSet struck) {
    for (const Point wall : struck - turn.position().floor)
        turn.open_wall(wall, maw);
    for (TileSet next; !(next = around(maw.at) & struck & turn.position().free_tiles()).empty();) {
        struck = struck - next;
        turn.move(maw, next.nth(0));
    }
}

TileSet beside_every_monster(const Position& position, Point /*fool*/) {
    return (position.monster_tiles().neighbours() & position.floor) - position.monster_tiles();
}

// The guardians are in the same order as the kinds of monster.
constexpr std::array guardian_rows{
    GuardianRow{.name = "roc",
                .look = "vBv",
                .brief = "dives at your path",
                .detail = "From up to three tiles away, it marks your tile and the tiles ahead of you and "
                          "behind you, and dives there.",
                .act = fight<players_path, land>},
    GuardianRow{.name = "basilisk",
                .look = "&S&",
                .brief = "glares down lines",
                .detail = "It marks its row and its column, as far as the walls.",
                .act = fight<row_and_column>},
    GuardianRow{.name = "colossus",
                .look = "[T]",
                .brief = "stamps all round it",
                .detail = "It marks the eight tiles around it.",
                .act = fight<ring>},
    GuardianRow{.name = "maw",
                .look = "^E^",
                .brief = "bites through walls",
                .detail =
                    "It marks two tiles in a line toward you, walls included, and eats its way along them.",
                .act = fight<lane, tunnel>},
    GuardianRow{.name = "fool",
                .look = "?J?",
                .brief = "marks round monsters",
                .detail = "It marks the tiles beside every monster, itself included.",
                .act = fight<beside_every_monster>},
};

} // namespace

Point approach(Turn& turn, const Monster& guardian) {
    const Position& position = turn.position();
    const TileSet open = around(guardian.at) & position.free_tiles();
    const auto steps = walk_length(position.player.at, open, position.floor);
    if (!steps)
        return guardian.at;
    const Point tile = turn.pick(Stream::monsters, open & position.within_walk(*steps));
    turn.move(guardian, tile);
    return tile;
}

TileSet players_path(const Position& position, Point roc) {
    const Player& player = position.player;
    const TileSet path = TileSet::of(player.at) | TileSet::of(player.at + player.facing) |
                         TileSet::of(player.at - offset(player.facing));
    return manhattan(roc, player.at) <= 3 ? (path & position.floor) - TileSet::of(roc) : TileSet{};
}

void land(Turn& turn, const Monster& roc, TileSet struck) {
    const Position& position = turn.position();
    const TileSet free = struck & position.free_tiles();
    const TileSet beside = free & around(position.player.at);
    if (!free.empty())
        turn.move(roc, (beside.empty() ? free : beside).nth(0));
}

void stalk(Turn& turn, Monster guardian, Pattern aim) {
    const Position& position = turn.position();
    if (!aim(position, guardian.at).contains(position.player.at))
        guardian.at = approach(turn, guardian);
    if (const TileSet tiles = aim(position, guardian.at); tiles.contains(position.player.at))
        turn.mark(guardian, tiles);
}

std::span<const GuardianRow> guardians() {
    return guardian_rows;
}

} // namespace brough::dungeon::gauntlet2
