// The five guardians. Each is dodged in its own way, and each can catch a player who looks only one turn
// ahead.

#include "brough/dungeon/gauntlet/gauntlet.hpp"

namespace brough::dungeon::gauntlet {
namespace {

bool is_enraged(const Turn& turn) {
    return turn.position().guardian_phase == 2;
}

/// Strikes the marked tiles, and returns them. It returns none if that ended the fight or changed its phase.
TileSet strike_marked(Turn& turn, const Monster& guardian) {
    const TileSet struck = turn.position().marked;
    turn.smash_marked(guardian);
    return turn.over() || !turn.targets().contains(guardian.at) ? TileSet{} : struck;
}

/// Moves a guardian, and returns it as it then stands.
Monster moved(Turn& turn, Monster guardian, Point tile) {
    if (tile != guardian.at)
        turn.move(guardian, tile);
    guardian.at = tile;
    return guardian;
}

void roc(Turn& turn, const Monster& self) {
    const Position& position = turn.position();
    if (position.marked.empty()) {
        stalk(turn, self, players_path);
        if (const TileSet sides = (around(position.player.at) & position.free_tiles()) - position.marked;
            is_enraged(turn) && !position.marked.empty() && !sides.empty())
            turn.mark(*position.guardian(),
                      position.marked | TileSet::of(turn.pick(Stream::monsters, sides)));
        return;
    }
    const TileSet struck = strike_marked(turn, self);
    if (struck.empty())
        return;
    land(turn, self, struck);
    turn.rest(*position.guardian());
}

TileSet glare(const Position& position, Point basilisk) {
    TileSet lines;
    for (const Point near : ring_around(basilisk))
        if (position.guardian_phase == 2 || manhattan(near, basilisk) == 1)
            for (Point tile = near; position.floor.contains(tile); tile = tile + (near - basilisk))
                lines.insert(tile);
    return lines;
}

TileSet far_glare(const Position& position, Point basilisk) {
    return glare(position, basilisk) - around(basilisk);
}

void basilisk(Turn& turn, const Monster& self) {
    const Position& position = turn.position();
    const auto away = step_between(position.player.at, self.at);
    if (!position.marked.empty())
        strike_marked(turn, self);
    else if (!away)
        stalk(turn, self, far_glare);
    else if (const Point behind = self.at + *away; position.free_tiles().contains(behind))
        turn.mark(moved(turn, self, behind), far_glare(position, behind));
    else
        turn.mark(self, glare(position, self.at));
}

void colossus(Turn& turn, const Monster& self) {
    const Position& position = turn.position();
    if (!position.marked.empty()) {
        strike_marked(turn, self);
    } else if (manhattan(self.at, position.player.at) > 1) {
        approach(turn, self);
    } else {
        const TileSet ring = ring_around(self.at);
        const TileSet stamp = is_enraged(turn) ? ring | ring.neighbours() : ring;
        turn.mark(self, (stamp & position.floor) - TileSet::of(self.at));
        turn.rest(self);
    }
}

TileSet lane(const Position& position, Point maw, Direction direction) {
    TileSet line = line_from(position, maw, direction);
    if (position.guardian_phase == 2)
        for (const Point tile : line - around(maw))
            line |= around(tile) & position.floor;
    return line;
}

void maw(Turn& turn, const Monster& self) {
    const Position& position = turn.position();
    if (position.marked.empty()) {
        const auto direction = direction_to(self.at, position.player.at);
        if (direction && line_from(position, self.at, *direction).contains(position.player.at))
            turn.mark(self, lane(position, self.at, *direction));
        else
            approach(turn, self);
        return;
    }
    const TileSet start = strike_marked(turn, self) & around(self.at);
    if (start.empty())
        return;
    const Point step = start.nth(0) - self.at;
    Point end = self.at;
    while (position.free_tiles().contains(end + step))
        end = end + step;
    const Monster charged = moved(turn, self, end);
    if (!TileSet::inner().contains(end + step))
        turn.crash(charged);
    else if (!position.floor.contains(end + step))
        turn.open_wall(end + step, charged);
}

TileSet court(const Position& position, const Monster& fool) {
    return ((position.monster_tiles() - TileSet::of(fool.at)).neighbours() & position.floor) -
           position.monster_tiles();
}

void fool(Turn& turn, const Monster& self) {
    const int reach = is_enraged(turn) ? 5 : 3;
    const Position& position = turn.position();
    const bool strikes = !position.marked.empty();
    if (const TileSet ways = around(position.player.at) & position.free_tiles();
        !strikes && !ways.empty() && position.within_walk(reach).contains(self.at))
        return turn.mark(self, ways | court(position, self));
    if (strikes && strike_marked(turn, self).empty())
        return;
    // It leaps only to where the player has a step that is beside it or out of its reach.
    TileSet leaps;
    for (const Point tile : position.free_tiles()) {
        if (magnitude((tile.x - self.at.x) * (tile.y - self.at.y)) != 2)
            continue;
        const TileSet caught =
            TileSet::of(tile).spread(position.floor, reach) - around(tile) - TileSet::of(tile);
        if (!((around(position.player.at) & position.floor) - caught).empty())
            leaps.insert(tile);
    }
    if (leaps.empty())
        return;
    const TileSet near = leaps & position.within_walk(reach + 1);
    turn.move(self, turn.pick(Stream::monsters, near.empty() ? leaps : near));
}

// The guardians are in the same order as the kinds of monster.
constexpr std::array guardian_rows{
    GuardianRow{.name = "roc",
                .look = "vBv",
                .brief = "dives; step aside",
                .detail = "From up to three tiles away it marks your tile, and the tiles ahead of you and "
                          "behind you. It dives there, and rests.",
                .second_phase = "It marks one tile beside you too.",
                .act = roc},
    GuardianRow{.name = "basilisk",
                .look = "&S&",
                .brief = "never corner it",
                .detail = "It backs away from you and marks its row and column, but not the tiles beside it. "
                          "With no room behind it, it marks those too.",
                .second_phase = "It marks its diagonals as well.",
                .act = basilisk},
    GuardianRow{.name = "colossus",
                .look = "[T]",
                .brief = "stamps after 2 turns",
                .detail =
                    "Once beside you, it marks the eight tiles around it. It waits a turn, and then stamps.",
                .second_phase = "It marks the tiles beside those too, so leave room to step back twice.",
                .extra_blow = 1_hp,
                .act = colossus},
    GuardianRow{.name = "maw",
                .look = "^E^",
                .brief = "lure it into the edge",
                .detail = "It marks a line through you, and charges to its end. It eats an inner wall there, "
                          "but the outer wall costs it 1 hp.",
                .second_phase = "Past its first tile, its line is three tiles wide.",
                .act = maw},
    GuardianRow{.name = "fool",
                .look = "?J?",
                .brief = "face it one on one",
                .detail = "From three steps it marks the free tiles beside you, and every tile beside "
                          "another monster, even yours. Then it leaps like a knight.",
                .second_phase = "It marks from five steps.",
                .extra_blow = 1_hp,
                .act = fool},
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

} // namespace brough::dungeon::gauntlet
