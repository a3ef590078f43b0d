#include "brough/dungeon/game.hpp"

#include "brough/dungeon/level.hpp"
#include "brough/dungeon/turn.hpp"

#include <algorithm>

namespace brough::dungeon {

Game::Game(Seed seed, const Rules& rules) : chance_(seed) {
    position_.rules = rules;
    events_.reserve(16); // enough for nearly every turn
    position_.player.spells.push_back(draw_spell(rules, chance_.stream(Stream::hand)));
    deal_level(position_, chance_);
}

bool Game::play(Action action) {
    if (!is_legal(position_, action))
        return false;
    events_.clear();
    Turn{position_, chance_, &events_}.play(action);
    ++turns_;
    return true;
}

bool Game::play(std::string_view notation) {
    const auto action = parse_action(notation);
    return action && play(*action);
}

bool Game::player_was_hurt() const {
    return std::ranges::any_of(
        events_, [](const Event& event) { return event.kind == EventKind::hit && event.who == the_player; });
}

bool Game::level_was_dealt() const {
    return std::ranges::find(events_, EventKind::level, &Event::kind) != events_.end();
}

Standing Game::standing() const {
    // A run ends the moment the player dies, so the death is the last event.
    const bool killed = position_.status == Status::dead && !events_.empty();
    return {.status = position_.status,
            .turns = turns_,
            .score = position_.score,
            .stage = position_.level,
            .cause = std::string{killed ? name(events_.back().what) : ""}};
}

std::uint64_t Game::hash() const {
    return hash_of(dungeon::hash(position_), chance_.hash(), turns_);
}

} // namespace brough::dungeon
