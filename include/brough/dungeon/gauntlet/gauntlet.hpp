// The newest gauntlet, whole. Each tier adds one set difficulty to the tier before it. The player chooses a
// few omens and some boons that combine, and wins by killing a guardian. Each older version is written as its
// differences from the one after it, so a change here changes them too, unless they undo it.
#pragma once

#include "brough/dungeon/classic/classic.hpp"

namespace brough::dungeon::gauntlet {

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

InlineVector<Twist, TwistSet::capacity> shuffled(TwistSet set, Random& random);
/// Returns every spell, in an order that depends only on the seed and the level.
InlineVector<Spell, most_spells> spells_of_level(const Position& position, const Chance& chance);
void hash_all_but_phase(const Position& position, Hash& hash);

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

/// If `can` is true, announces the omen and strikes the player. Returns `can`.
bool strike_if(bool can, Turn& turn, const Monster& monster);

// Older versions use these hooks in rows of their own.
bool swoop(Turn& turn, const Monster& bird);
void brood(Turn& turn, const Monster& bird);
bool spit(Turn& turn, const Monster& eater);
bool burrow(Turn& turn, const Monster& eater);
void burst(Turn& turn, const Monster& jester);
bool pack(Turn& turn, const Monster& monster);
void din(Turn& turn, int slot, Spell spell);
void feast(Turn& turn, Health amount);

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

/// Returns the inner tiles within some steps of a tile, across any walls.
inline TileSet tiles_within(int steps, Point middle) {
    return TileSet::of(middle).spread(TileSet::inner(), steps);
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

} // namespace brough::dungeon::gauntlet
