#include "brough/dungeon/classic/classic.hpp"

#include <algorithm>

namespace brough::dungeon::classic {
namespace {

// The monsters of the classic dungeon. Most of a turn's time goes on their moves, so the two busiest
// functions have all their calls inlined.

/// Moves to the open tile nearest the player, even if every step leads away. Returns true if that was an
/// attack.
[[gnu::flatten]] bool close_in(Turn& turn, const Monster& monster) {
    const Position& position = turn.position();
    const TileSet open = (around(monster.at) & position.floor) - position.monster_tiles();
    if (open.empty())
        return false;
    // A step changes the Manhattan distance by exactly one, so tiles are either nearer or further.
    const TileSet nearer = turn.steer(monster, open, open & steps_toward(monster.at, position.player.at));
    return turn.step_or_strike(monster, turn.pick(Stream::monsters, nearer.empty() ? open : nearer));
}

void chase(Turn& turn, const Monster& monster) {
    close_in(turn, monster);
}

void chase_twice(Turn& turn, const Monster& monster) {
    if (!close_in(turn, monster))
        close_in(turn, monster);
}

void eat_or_chase(Turn& turn, const Monster& monster) {
    const TileSet walls = around(monster.at) - turn.position().floor;
    if (walls.empty())
        return chase(turn, monster);
    turn.open_wall(turn.pick(Stream::monsters, walls), monster.kind);
    turn.heal(monster, half_hp);
}

[[gnu::flatten]] void wander(Turn& turn, const Monster& monster) {
    const TileSet passable = around(monster.at) & turn.position().floor;
    if (passable.empty())
        return;
    const Point tile = turn.pick(Stream::monsters, passable);
    if (!turn.position().monster_tiles().contains(tile))
        turn.step_or_strike(monster, tile);
}

// Reordering these rows would change what each seed deals.
constexpr std::array monster_rows{
    MonsterRow{.name = "bird",
               .glyph = 'B',
               .hue = Hue::blue,
               .health = 3_hp,
               .brief = "chases you",
               .detail = "Takes one step toward you each turn.",
               .act = chase,
               .keeps_pace = true},
    MonsterRow{.name = "snake",
               .glyph = 'S',
               .hue = Hue::green,
               .health = 1_hp,
               .brief = "moves twice",
               .detail = "Takes two steps a turn, so it bites from two tiles away.",
               .act = chase_twice,
               .reach = 2},
    MonsterRow{.name = "tank",
               .glyph = 'T',
               .hue = Hue::orange,
               .health = 2_hp,
               .brief = "rests between moves",
               .detail = "Chases you, but rests every other turn.",
               .act = chase,
               .rests = true},
    MonsterRow{.name = "eater",
               .glyph = 'E',
               .hue = Hue::purple,
               .health = 1_hp,
               .brief = "feeds on walls",
               .detail = "Eats an adjacent inner wall and heals 1/2. With none to eat, it chases you.",
               .act = eat_or_chase},
    MonsterRow{.name = "jester",
               .glyph = 'J',
               .hue = Hue::pink,
               .health = 2_hp,
               .brief = "wanders",
               .detail = "Steps at random, and hits you if you are in the way.",
               .act = wander},
};

} // namespace

std::vector<MonsterRow> monsters() {
    return {monster_rows.begin(), monster_rows.end()};
}

} // namespace brough::dungeon::classic
