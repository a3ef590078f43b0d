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
        case Phase::BeforePlayerAction: // the wait ends with the action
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
    if (action.is_step())
        step(action.direction());
    else
        cast(action.slot());
}

void Turn::step(Direction direction) {
    Player& player = position_.player;
    player.facing = direction;
    Monster* target = position_.monster_at(player.at + direction);
    if (target == nullptr)
        return land_player(player.at + direction);
    target->stunned = true;
    hurt(*target, std::exchange(player.power, false) ? 6_hp : blow);
}

void Turn::cast(int slot) {
    const Spell spell = std::exchange(position_.player.spells[slot], std::nullopt).value();
    weapon_ = spell;
    report({.kind = EventKind::cast, .at = position_.player.at, .who = the_player, .what = spell});
    row(spell).cast(*this);
}

void Turn::monsters_turn() {
    for (int newest = position_.monsters.size() - 1; newest >= 0; --newest) {
        monster_turn(position_.monsters[newest]);
        if (over())
            return;
    }
    position_.player.shield = std::max(position_.player.shield - 1, 0);
    if (--position_.spawn_in == 0) {
        spawn();
        position_.spawn_in = position_.spawn_gap;
        position_.spawn_gap = std::max(position_.spawn_gap - 1, 1);
    }
}

void Turn::monster_turn(const Monster& monster) {
    const MonsterRow& kind = row(monster.kind);
    const bool acts = monster.acts_next_turn();
    own(monster).arriving = std::max(monster.arriving - 1, 0);
    own(monster).stunned = kind.rests && !monster.stunned;
    if (acts)
        kind.act(*this, monster);
}

} // namespace brough::dungeon
