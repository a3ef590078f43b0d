// The members of `Turn` that take a run from one map to the next.

#include "brough/dungeon/turn.hpp"

#include <utility>

namespace brough::dungeon {

void deal_level(Position& position, Chance& chance) {
    Random layout = chance.next_layout(position.level);
    const Numbers numbers = position.numbers();
    position.rules.set->dealing.level(position, numbers, layout);
    position.player.facing = Direction::west;
    position.player.power = false;
    position.player.shield = 0;
    position.spawn_in = position.spawn_gap = numbers.first_spawn_gap;
}

void Turn::win() {
    position_.status = Status::won;
    position_.score *= rules().set->scoring.win_doubles ? 2 : 1;
    report({.kind = EventKind::win, .at = position_.player.at, .who = the_player});
}

void Turn::take_exit() {
    const Ruleset& set = *rules().set;
    if (position_.level == last_level)
        return position_.ends_with_guardian() ? void() : win();
    const Health healing = position_.numbers().exit_heals;
    ++position_.level;
    if (lays_out_maps())
        deal_level(position_, chance_);
    progress_.dealt = progress_.cut_short = true;
    report({.kind = EventKind::level, .at = position_.player.at, .who = the_player});
    set.dealing.hand(position_, chance_);
    heal_player(healing);
    for (const Twist omen : rules().omens_on(position_.level) - rules().omens_on(position_.level - 1))
        wake(omen);
    position_.spent = {};
    if (set.dealing.offer != nullptr && lays_out_maps())
        set.dealing.offer(position_, chance_);
}

void Turn::wake(Twist omen) {
    report({.kind = EventKind::omen, .at = position_.player.at, .what = omen});
    if (const auto on_waking = rules().row(omen).on_waking) {
        const Actor before = std::exchange(weapon_, omen);
        on_waking(*this);
        weapon_ = before;
    }
}

void Turn::deal_again() {
    if (lays_out_maps()) {
        const Position before = position_;
        deal_level(position_, chance_);
        if (const auto carry_over = rules().set->dealing.carry_over)
            carry_over(before, position_);
    }
    progress_.dealt = progress_.cut_short = true;
    report({.kind = EventKind::level, .at = position_.player.at, .who = the_player});
}

} // namespace brough::dungeon
