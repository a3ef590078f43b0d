#include "brough/dungeon/game.hpp"

#include "brough/dungeon/turn.hpp"

#include <algorithm>

namespace brough::dungeon {

Game::Game(const GameSeed& seed, const Rules& rules)
    : chance_(seed.with_number(rules.set->dealing.luck(seed.number, rules.tier, rules.set->version))) {
    position_.rules = rules;
    const Dealing& dealing = rules.set->dealing;
    events_.reserve(16); // This is enough for nearly every turn.
    if (dealing.run != nullptr)
        dealing.run(position_, chance_);
    position_.player.spells.push_back(dealing.spell(position_, chance_, position_.player.spells.size()));
    deal_level(position_, chance_);
    if (dealing.offer != nullptr)
        dealing.offer(position_, chance_);
}

bool Game::play(Action action) {
    if (!is_legal(position_, action))
        return false;
    events_.clear();
    before_ = position_;
    Turn{position_, chance_, &events_}.play(action);
    ++turns_;
    return true;
}

bool Game::play(std::string_view notation) {
    const auto action = parse_action(notation);
    return action && play(*action);
}

Standing Game::standing() const {
    const auto death = std::ranges::find_if(events_, [](const Event& event) {
        return event.kind == EventKind::death && event.who == the_player;
    });
    return {.status = position_.status,
            .turns = turns_,
            .score = position_.score,
            .stage = position_.level,
            .cause = std::string{death == events_.end() ? "" : name(death->what, position_)}};
}

std::uint64_t Game::hash() const {
    return hash_of(dungeon::hash(position_), chance_.hash(), turns_);
}

} // namespace brough::dungeon
