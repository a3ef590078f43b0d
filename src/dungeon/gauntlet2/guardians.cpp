// The five guardians. All fight in the same rhythm: mark some tiles, strike them on the next turn, and rest
// on the turn after. They differ in the tiles that they mark, and in where the strike leaves them.

#include "brough/dungeon/gauntlet2/gauntlet2.hpp"

namespace brough::dungeon::gauntlet2 {
namespace {

using gauntlet::direction_to;
using gauntlet::line_from;
using gauntlet::Pattern;
using gauntlet::ring_around;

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
    gauntlet::stalk(turn, start, Aim);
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
                .act = fight<gauntlet::players_path, gauntlet::land>},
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

std::span<const GuardianRow> guardians() {
    return guardian_rows;
}

} // namespace brough::dungeon::gauntlet2
