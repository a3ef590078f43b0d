// The boons of the first gauntlet.

#include "brough/dungeon/gauntlet1/gauntlet1.hpp"

namespace brough::dungeon::gauntlet1 {
namespace {

Point ahead(const Turn& turn) {
    return offset(turn.position().player.facing);
}

/// Hurts the monster on a tile, if there is one.
void sting(Turn& turn, Point tile, Health amount) {
    if (turn.position().monster_at(tile) != nullptr) {
        turn.announce(tile);
        turn.hurt(tile, amount);
    }
}

void sting_and_stun(Turn& turn, Point tile, Health amount) {
    turn.stun(tile);
    sting(turn, tile, amount);
}

void anchor(Turn& turn, Point target) {
    const Position& position = turn.position();
    if (!position.floor.contains(position.player.at - ahead(turn)) ||
        !position.floor.contains(target + ahead(turn)))
        sting(turn, target, 2_hp);
}

void spear(Turn& turn, Point target) {
    sting_and_stun(turn, target + ahead(turn), 2_hp);
    sting_and_stun(turn, turn.position().player.at - ahead(turn), 2_hp);
}

void shove(Turn& turn, Point target) {
    const Monster* monster = turn.position().monster_at(target);
    if (monster == nullptr)
        return;
    turn.announce(target);
    int tiles_left = 2;
    for (; tiles_left > 0 && turn.position().free_tiles().contains(monster->at + ahead(turn)); --tiles_left)
        turn.move(*monster, monster->at + ahead(turn));
    turn.hurt(monster->at, tiles_left > 0 ? 2_hp : 0_hp);
}

void lunge(Turn& turn, Direction /*faced_before*/) {
    if (const Point tile = turn.position().player.at + ahead(turn);
        turn.position().monster_at(tile) != nullptr) {
        turn.announce(tile);
        turn.attack(tile);
        turn.hurt(tile, 1_hp);
    }
}

void graze(Turn& turn, Direction faced_before) {
    if (turn.position().player.facing == faced_before)
        return;
    const Point aside{ahead(turn).y, ahead(turn).x};
    for (const Point tile : {turn.position().player.at + aside, turn.position().player.at - aside})
        sting_and_stun(turn, tile, 2_hp);
}

void pick(Turn& turn, Point wall) {
    turn.announce(wall);
    turn.open_wall(wall, the_player);
    for (const Point tile : around(turn.position().player.at))
        sting_and_stun(turn, tile, 3_hp);
}

void thorns(Turn& turn, const Monster& striker) {
    sting(turn, striker.at, 3_hp);
}

void dazzle(Turn& turn) {
    const Position& position = turn.position();
    for (const Point tile : TileSet::of(position.player.at).spread(position.floor, 3))
        sting_and_stun(turn, tile, 2_hp);
}

bool ward(Turn& turn) {
    if (!turn.spend())
        return false;
    turn.announce(turn.position().player.at);
    turn.shield_player();
    return true;
}

void siphon(Turn& turn, const Monster& /*dead*/) {
    const Position& position = turn.position();
    if (position.player.hp < 3_hp && turn.spend()) {
        turn.announce(position.player.at);
        turn.heal_player(max_health);
    }
}

constexpr std::array boon_rows{
    TwistRow{.name = "anchor",
             .brief = "+2 against a wall",
             .detail = "With a wall behind you or behind the monster, your attack deals 2 more.",
             .news = "You brace against the wall.",
             .powers = no_powers,
             .after_attack = anchor},
    TwistRow{
        .name = "spear",
        .brief = "hit front and back",
        .detail =
            "An attack also deals 2 to a monster behind the target and to one behind you, and stuns both.",
        .news = "Your spear runs through.",
        .powers = no_powers,
        .after_attack = spear},
    TwistRow{.name = "shove",
             .brief = "hits push, or crush",
             .detail = "Your attack pushes a monster two tiles, and deals 2 more if something stops it.",
             .news = "You shove.",
             .powers = no_powers,
             .after_attack = shove},
    TwistRow{.name = "lunge",
             .brief = "attack as you step up",
             .detail = "A step that ends facing a monster also attacks it, for 1 more.",
             .news = "You lunge.",
             .powers = no_powers,
             .after_step = lunge},
    TwistRow{.name = "graze",
             .brief = "hit as you turn aside",
             .detail = "When a step turns you, monsters then to your left and right take 2 and are stunned.",
             .news = "You cut in passing.",
             .powers = no_powers,
             .after_step = graze},
    TwistRow{.name = "pick",
             .brief = "dig, and hit all round",
             .detail = "Move into an inner wall to dig it out. Monsters beside you take 3 and are stunned.",
             .news = "You dig out the wall.",
             .powers = no_powers,
             .into_wall = pick},
    TwistRow{.name = "thorns",
             .brief = "who hurts you takes 3",
             .detail = "A monster that hurts you takes 3.",
             .news = "Your thorns bite back.",
             .powers = no_powers,
             .after_blow = thorns},
    TwistRow{.name = "dazzle",
             .brief = "gold hits all near",
             .detail = "When you take gold or a hoard, monsters within three steps take 2 and are stunned.",
             .news = "The gold dazzles.",
             .powers = no_powers,
             .after_gold = dazzle},
    TwistRow{.name = "ward",
             .brief = "first harm shields you",
             .detail =
                 "The first harm to you on each level is stopped, and shields you that turn and the next.",
             .news = "Your ward takes the blow.",
             .powers = no_powers,
             .stops_harm = ward},
    TwistRow{.name = "lore",
             .brief = "a spell for each gold",
             .detail = "Each gold gives a spell, in place of every fifth.",
             .powers = no_powers,
             .tune = [](Numbers& numbers) { numbers.gold_per_slot = 1; }},
    TwistRow{.name = "siphon",
             .brief = "a kill heals when low",
             .detail = "Once a level, at 2 hp or less, a monster's death heals you fully.",
             .news = "You siphon its life.",
             .powers = no_powers,
             .after_death = siphon},
    TwistRow{.name = "rest",
             .brief = "full heal, 2 foes fewer",
             .detail = "The exit heals you fully, and each new level has two monsters fewer.",
             .powers = no_powers,
             .tune =
                 [](Numbers& numbers) {
                     numbers.exit_heals = max_health;
                     numbers.monsters_spared += 2;
                 },
             .last_offer = last_level - 1},
    TwistRow{.name = "hush",
             .brief = "fewer monsters come",
             .detail = "Gold calls no monster and a hoard only one. From the next level, the clock starts 10 "
                       "turns longer.",
             .powers = no_powers,
             .tune =
                 [](Numbers& numbers) {
                     numbers.calls_per_gold = 0;
                     numbers.calls_per_hoard = 1;
                     numbers.first_spawn_gap += 10;
                 }},
};

} // namespace

std::span<const TwistRow> boons() {
    return boon_rows;
}

} // namespace brough::dungeon::gauntlet1
