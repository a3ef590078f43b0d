// The turn cycle: BeforePlayerAction -> PlayerTurn -> MonsterTurn -> BeforePlayerAction.
// A game rests in BeforePlayerAction while `ui::App::run` draws it and blocks on a key.

#include "brough/dungeon/turn.hpp"

#include <algorithm>
#include <utility>

namespace brough::dungeon {

void Turn::play(Action action) {
    Phase phase = Phase::BeforePlayerAction;
    do {
        switch (phase) {
        case Phase::BeforePlayerAction: // The wait for a key is over, since we have an action.
            phase = Phase::PlayerTurn;
            break;
        case Phase::PlayerTurn:
            player_turn(action);
            phase = over() ? Phase::BeforePlayerAction : Phase::MonsterTurn;
            break;
        case Phase::MonsterTurn:
            monsters_turn();
            phase = Phase::BeforePlayerAction;
            break;
        }
    } while (phase != Phase::BeforePlayerAction);
}

void Turn::player_turn(Action action) {
    if (!position_.offer.empty())
        answer_offer(action);
    else if (action.is_step())
        step(action.direction());
    else
        cast(action.slot());
    finish_part();
    progress_.waiting = over() ? 0 : position_.monsters.size();
}

void Turn::answer_offer(Action action) {
    const Actor boon = action == refusal ? Actor{} : position_.offer[action.slot()];
    report({.kind = EventKind::boon, .at = position_.player.at, .who = the_player, .what = boon});
    if (action == refusal)
        score(rules().set->scoring.refusal);
    else
        position_.rules.boons.insert(position_.offer[action.slot()]);
    if (!position_.prices.empty()) {
        position_.rules.add_omen(position_.prices[action.slot()], position_.level);
        wake(position_.prices[action.slot()]);
    }
    position_.offer.clear();
    position_.prices.clear();
    progress_.cut_short = true;
}

[[gnu::flatten]] void Turn::step(Direction direction) {
    const Direction faced = std::exchange(position_.player.facing, direction);
    const Point tile = position_.player.at + direction;
    if (position_.monster_at(tile) != nullptr) {
        attack(tile);
    } else if (position_.floor.contains(tile)) {
        land_player(tile);
        fire<&TwistRow::after_step>(faced);
    } else {
        fire<&TwistRow::into_wall>(tile);
    }
}

void Turn::cast(int slot) {
    const Spell spell = std::exchange(position_.player.spells[slot], std::nullopt).value();
    weapon_ = spell;
    report({.kind = EventKind::cast, .at = position_.player.at, .who = the_player, .what = spell});
    fire<&TwistRow::before_cast>(slot, spell);
    if (!over())
        rules().row(spell).cast(*this);
    fire<&TwistRow::after_cast>(slot, spell);
}

void Turn::monsters_turn() {
    while (progress_.waiting > 0)
        next_monster_turn();
    if (!over())
        end();
}

void Turn::end() {
    progress_.ended = true;
    position_.player.shield = std::max(position_.player.shield - 1, 0);
    for (; progress_.calls > 0; --progress_.calls)
        spawn(arrival_turns - 1); // A called monster acts on the very next turn.
    if (--position_.spawn_in == 0) {
        spawn(arrival_turns);
        position_.spawn_in = position_.spawn_gap;
        position_.spawn_gap = std::max(position_.spawn_gap - 1, 1);
    }
}

void Turn::next_monster_turn() {
    Monster& monster = position_.monsters[--progress_.waiting];
    const MonsterRow& kind = rules().row(monster.kind);
    const bool acts = monster.acts_next_turn();
    monster.arriving = std::max(monster.arriving - 1, 0);
    monster.stunned = kind.rests && !monster.stunned && !monster.guardian;
    // A guardian acts on a copy, because it can kill other monsters, which moves the original in the list.
    // Any other monster needs the original, to see where its first step has put it.
    if (acts && monster.guardian)
        rules().guardian_row(monster.kind).act(*this, Monster{monster});
    else if (acts && !fire<&TwistRow::instead>(monster))
        kind.act(*this, monster);
    finish_part();
    if (over())
        progress_.waiting = 0;
}

Health Turn::most_harm_to_come() const {
    const TwistTable& table = rules().set->twists;
    const TwistSet twists = position_.twists();
    if (progress_.waiting == 0 || (position_.player.shield > 0 && (twists & table.unblockable()).empty()))
        return 0_hp;
    Health harm;
    for (const Monster& monster :
         std::span{position_.monsters.begin(), position_.monsters.begin() + progress_.waiting}) {
        int reach = rules().row(monster.kind).reach;
        for (const Twist twist : twists& table.reaching())
            reach = std::max(reach, concerns(twist, monster) ? table[twist].powers.reach : 0);
        const bool may_strike = monster.guardian ? !position_.marked.empty()
                                                 : manhattan(monster.at, position_.player.at) <= reach;
        if (!monster.acts_next_turn() || !may_strike)
            continue;
        if (!(twists & table.harmful()).empty())
            return max_health;
        harm = harm + position_.blow_of(monster);
    }
    return harm;
}

} // namespace brough::dungeon
