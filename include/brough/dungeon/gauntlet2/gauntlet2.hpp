// Version 2 of the gauntlet. Each tier adds one set difficulty to the tier before it. The player chooses a
// few omens and some boons that combine, and fights a guardian at the end. It is released, so nothing in its
// folders may change an outcome.
#pragma once

#include "brough/dungeon/classic/classic.hpp"

namespace brough::dungeon::gauntlet2 {

const Ruleset& ruleset();

/// Returns the omens that give a kind of monster a new form.
std::span<const TwistRow> forms();
/// Returns the omens that change the whole dungeon.
std::span<const TwistRow> omens();
std::span<const TwistRow> boons();
std::span<const GuardianRow> guardians();

/// Draws a floor plan, and puts the player, the exit, the gold and the monsters on it.
void deal_map(Position& position, const Numbers& numbers, Random& layout);
/// Offers three boons, and on a level that brings an omen, an omen with each answer.
void deal_offer(Position& position, const Chance& chance);

/// What one tier adds to the tier below it.
struct TierStep {
    std::string_view text;
    int omen_level = 0; ///< The level that now brings an omen too, if one does.
    int from_level = 1; ///< The first level whose numbers it changes.
    void (*change)(Numbers&) = [](Numbers& /*numbers*/) {};
};

/// Returns a tier for each step. On all of them, levels 2, 4 and 5 bring an omen.
std::vector<Tier> ladder(const Numbers& first, std::span<const TierStep> tier_steps);

template <int Points>
void add_health(Numbers& numbers) {
    for (Numbers::Bonus& bonus : numbers.bonuses)
        bonus.health = 1_hp * Points;
}

inline void double_blows(Numbers& numbers) {
    for (Numbers::Bonus& bonus : numbers.bonuses)
        bonus.blow = 1_hp;
}

// These act on the monsters on some tiles, and announce the boon once if there are any.
void hurt_each(Turn& turn, TileSet tiles, Health amount);
void stun_each(Turn& turn, TileSet tiles);

/// Returns the tiles that a guardian would mark from a tile.
using Pattern = TileSet (*)(const Position&, Point guardian);
/// Takes one step of the shortest walk to the player, if that tile is free. Returns where the guardian ends.
Point approach(Turn& turn, const Monster& guardian);
/// Approaches unless the pattern covers the player already, and then marks it if it does.
void stalk(Turn& turn, Monster guardian, Pattern aim);
TileSet players_path(const Position& position, Point roc);
/// Puts the roc on one of the tiles that it struck, beside the player if it can.
void land(Turn& turn, const Monster& roc, TileSet struck);

/// Returns the floor tiles in one direction from a tile, up to the first wall.
inline TileSet line_from(const Position& position, Point from, Direction direction) {
    TileSet line;
    for (Point tile = from + direction; position.floor.contains(tile); tile = tile + direction)
        line.insert(tile);
    return line;
}

/// Returns the inner tiles that touch a tile, at a side or at a corner.
inline TileSet ring_around(Point middle) {
    TileSet ring;
    for (const int y : {-1, 0, 1})
        for (const int x : {-1, 0, 1})
            ring.insert(middle + Point{x, y});
    return ring - TileSet::of(middle);
}

/// Returns the direction from one tile to another, if they share a row or a column.
inline std::optional<Direction> direction_to(Point from, Point to) {
    return step_between({}, {sign(to.x - from.x), sign(to.y - from.y)});
}

} // namespace brough::dungeon::gauntlet2
