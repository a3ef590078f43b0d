// The verbs of `Turn`, through which monsters, spells and twists change a position.

#include "brough/dungeon/turn.hpp"

#include <algorithm>
#include <utility>

namespace brough::dungeon {

Point Turn::draw(Stream stream, TileSet tiles) {
    if (counts_through(stream))
        return tiles.nth(odometer_->choose(tiles.size()));
    Random& random = chance_.stream(stream);
    // A monster chooses among four tiles at most, and rejection sampling would be slow for so few.
    return stream == Stream::monsters ? tiles.nth(random.below(tiles.size())) : random.pick(tiles);
}

bool Turn::spend() {
    const Twist twist{weapon_.index};
    if (position_.spent.contains(twist))
        return false;
    position_.spent.insert(twist);
    return true;
}

void Turn::land_player(Point tile) {
    report({.kind = EventKind::move, .at = tile, .from = position_.player.at, .who = the_player});
    position_.player.at = tile;
    if (tile == position_.exit && position_.guardian() == nullptr)
        return take_exit();
    if (position_.spikes.contains(tile)) {
        clear_spikes(TileSet::of(tile));
        hurt_player(blow, Actor{Actor::Kind::spikes});
    }
    take_gold(tile);
}

void Turn::take_gold(Point tile, int fewer_calls) {
    if (!position_.treasure().contains(tile))
        return;
    const bool hoard = position_.hoard.contains(tile);
    position_.gold.erase(tile);
    position_.hoard.erase(tile);
    report({.kind = hoard ? EventKind::hoard : EventKind::gold, .at = tile, .who = the_player});
    score(hoard ? rules().set->scoring.hoard : 1);
    const Numbers numbers = position_.numbers();
    call_monsters((hoard ? numbers.calls_per_hoard : numbers.calls_per_gold) - fewer_calls);
    fire<&TwistRow::after_gold>();
}

void Turn::score(int gold) {
    Player& player = position_.player;
    for (const Numbers numbers = position_.numbers(); gold > 0; --gold) {
        if (++position_.score % numbers.gold_per_slot == 0 && player.spells.size() < numbers.most_slots) {
            const Spell spell = counts_through(Stream::hand)
                                    ? static_cast<Spell>(odometer_->choose(length(rules().set->spells)))
                                    : rules().set->dealing.spell(position_, chance_, player.spells.size());
            player.spells.push_back(spell);
            report({.kind = EventKind::spell, .at = player.at, .who = the_player, .what = spell});
        }
    }
}

void Turn::call_monsters(int count) {
    if (rules().set->calls_wait)
        progress_.calls += count;
    else
        for (; count > 0; --count)
            spawn(arrival_turns);
}

void Turn::spawn(int arriving) {
    TileSet tiles = position_.free_tiles();
    if (tiles.empty())
        return;
    for (const Twist twist : position_.hooked<&TwistRow::arrive>()) {
        if (const TileSet preferred = rules().row(twist).arrive(position_, tiles); !preferred.empty()) {
            tiles = preferred;
            report({.kind = EventKind::twist, .at = position_.player.at, .what = twist});
        }
    }
    // If a spell called this monster, the same spell may go on to hurt it, so its kind matters on this turn.
    const int kinds = length(rules().set->monsters);
    const int kind = counts_through(weapon_ == the_player ? Stream::arrivals : Stream::landings)
                         ? odometer_->choose(kinds)
                         : chance_.stream(Stream::arrivals).below(kinds);
    place(static_cast<MonsterKind>(kind), pick(Stream::landings, tiles), arriving);
}

void Turn::place(MonsterKind kind, Point tile, int arriving) {
    position_.monsters.push_back(
        {.kind = kind, .at = tile, .hp = position_.health_of(kind), .arriving = arriving});
    if (rules().set->shelters_newcomers && !progress_.ended)
        sheltered_.insert(tile);
    report({.kind = EventKind::spawn, .at = tile, .who = kind});
}

void Turn::attack(Point tile) {
    TileSet others;
    for (const Twist twist : position_.hooked<&TwistRow::widen>()) {
        const TileSet more = rules().row(twist).widen(position_, tile) & position_.monster_tiles();
        if (!more.empty())
            report({.kind = EventKind::twist, .at = tile, .what = twist});
        others |= more;
    }
    const Actor before = std::exchange(weapon_, the_player);
    const Health amount = std::exchange(position_.player.power, false) ? powered_blow : blow;
    stun(tile);
    hurt(tile, amount);
    for (const Point other : others) {
        stun(other);
        hurt(other, amount);
    }
    weapon_ = before;
    // The target's hooks run last, so that any monster behind it has been pushed out of its way first.
    for (const Point other : others)
        fire<&TwistRow::after_attack>(other);
    fire<&TwistRow::after_attack>(tile);
}

bool Turn::hurt_player(Health amount, Actor cause, Point from) {
    const Player& player = position_.player;
    if (!amount.any() || position_.status == Status::won)
        return false;
    if (player.shield > 0) {
        report({.kind = EventKind::block, .at = player.at, .who = the_player, .what = cause});
        return false;
    }
    if (fire<&TwistRow::stops_harm>()) {
        report({.kind = EventKind::ward, .at = player.at, .who = the_player, .what = cause, .source = from});
        return false;
    }
    drain_player_to(std::max(player.hp - amount, 0_hp), cause, from);
    return true;
}

void Turn::drain_player_to(Health left, Actor cause, Point from) {
    Player& player = position_.player;
    const Health lost = player.hp - left;
    player.hp = left;
    if (!lost.any())
        return;
    progress_.player_hurt = true;
    report({.kind = EventKind::hit,
            .at = player.at,
            .who = the_player,
            .what = cause,
            .amount = lost,
            .source = from});
    if (!left.any()) {
        position_.status = Status::dead;
        report({.kind = EventKind::death, .at = player.at, .who = the_player, .what = cause});
    }
}

void Turn::heal_player(Health amount) {
    if (position_.status == Status::playing)
        restore(position_.player.hp, amount, position_.numbers().most_health, position_.player.at,
                the_player);
}

void Turn::heal(const Monster& monster, Health amount) {
    if (Monster* own = position_.monster_at(monster.at))
        restore(own->hp, amount, max_health, own->at, *own);
}

void Turn::restore(Health& hp, Health amount, Health most, Point at, Actor who) {
    if (const Health gained = std::min(amount, most - hp); gained.any()) {
        hp = hp + gained;
        report({.kind = EventKind::heal, .at = at, .who = who, .amount = gained});
    }
}

void Turn::move(const Monster& monster, Point tile) {
    if (Monster* own = position_.monster_at(monster.at)) {
        report({.kind = EventKind::move, .at = tile, .from = own->at, .who = *own});
        if (own->guardian)
            position_.marked = {}; // A guardian that is moved loses its aim.
        own->at = tile;
    }
}

void Turn::rouse(const Monster& monster) {
    if (Monster* own = position_.monster_at(monster.at))
        own->stunned = false;
}

void Turn::delay_arrival(const Monster& monster) {
    if (Monster* own = position_.monster_at(monster.at))
        own->arriving = arrival_turns;
}

void Turn::strike(const Monster& monster) {
    const Monster striker = monster;
    if (hurt_player(position_.blow_of(striker), striker, striker.at))
        fire<&TwistRow::after_blow>(striker);
}

bool Turn::step_or_strike(const Monster& monster, Point tile) {
    if (tile == position_.player.at) {
        strike(monster);
        return true;
    }
    move(monster, tile);
    return false;
}

TileSet Turn::steer(const Monster& monster, TileSet open, TileSet nearer) {
    for (const Twist twist : position_.hooked<&TwistRow::steer>()) {
        const Actor before = std::exchange(weapon_, twist);
        nearer =
            concerns(twist, monster) ? open & rules().row(twist).steer(*this, monster, open, nearer) : nearer;
        weapon_ = before;
    }
    return nearer;
}

void Turn::stun(Point tile) {
    Monster* monster = position_.monster_at(tile);
    if (monster == nullptr || monster->guardian || sheltered_.contains(tile) ||
        fire<&TwistRow::stops_stun>(*monster))
        return;
    if (std::exchange(monster->stunned, true) && !(weapon_ == the_player && rules().set->attacks_always_stun))
        return;
    if (weapon_ != the_player)
        report({.kind = EventKind::stun, .at = tile, .who = *monster, .what = weapon_});
    fire<&TwistRow::after_stun>(Monster{*monster});
}

void Turn::push(Point tile) {
    constexpr int length_of_push = 2;
    const Monster* monster = position_.monster_at(tile);
    if (monster == nullptr || monster->guardian || sheltered_.contains(tile))
        return;
    const Point step{sign(tile.x - position_.player.at.x), sign(tile.y - position_.player.at.y)};
    for (int slid = 0; slid < length_of_push; ++slid, tile = tile + step) {
        if (!position_.free_tiles().contains(tile + step)) {
            hurt(tile, blow);
            if ((around(tile) - position_.floor).contains(tile + step))
                fire<&TwistRow::after_crash>(tile + step);
            break;
        }
        move(*monster, tile + step);
    }
    if (targets().contains(tile))
        fire<&TwistRow::after_push>(Monster{*position_.monster_at(tile)});
}

void Turn::shrink(const Monster& monster, Health amount) {
    if (Monster* own = position_.monster_at(monster.at)) {
        own->hp = own->hp - amount;
        report({.kind = EventKind::shrink, .at = own->at, .who = *own, .amount = amount});
    }
}

void Turn::hurt(Point tile, Health amount) {
    Monster* monster = position_.monster_at(tile);
    if (monster == nullptr || !amount.any() || sheltered_.contains(tile) ||
        fire<&TwistRow::stops_hurt>(*monster))
        return;
    const Health lost = std::min(amount, monster->hp);
    monster->hp = monster->hp - lost;
    report({.kind = EventKind::hit, .at = tile, .who = *monster, .what = weapon_, .amount = lost});
    if (monster->hp.any() || (monster->guardian && change_phase(*monster)))
        return;
    const Monster dead = *monster;
    report({.kind = EventKind::death, .at = tile, .who = dead, .what = weapon_});
    if (monster - position_.monsters.begin() < progress_.waiting)
        --progress_.waiting;
    position_.monsters.erase_if([](const Monster& each) { return !each.hp.any(); });
    if (dead.guardian)
        break_seal();
    fire<&TwistRow::after_death>(dead);
}

void Turn::open_wall(Point wall, Actor who) {
    position_.floor.insert(wall);
    report({.kind = EventKind::wall, .at = wall, .who = who});
    if (who == the_player)
        fire<&TwistRow::after_dig>(wall);
}

bool Turn::drop_gold(Point tile) {
    const bool bounded = rules().set->scoring.made_gold.has_value();
    if ((position_.prizes() | position_.spikes).contains(tile) || (bounded && position_.spare_gold == 0))
        return false;
    position_.gold.insert(tile);
    position_.spare_gold -= bounded ? 1 : 0;
    report({.kind = EventKind::drop, .at = tile});
    return true;
}

void Turn::lay_spikes(Point tile) {
    if (position_.prizes().contains(tile) || !TileSet::inner().contains(tile))
        return;
    position_.spikes.insert(tile);
    report({.kind = EventKind::spike, .at = tile});
}

void Turn::clear_spikes(TileSet tiles) {
    for (const Point tile : position_.spikes& tiles)
        report({.kind = EventKind::flatten, .at = tile});
    position_.spikes = position_.spikes - tiles;
}

} // namespace brough::dungeon
