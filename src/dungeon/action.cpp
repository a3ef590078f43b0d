#include "brough/dungeon/action.hpp"

#include "brough/core/text.hpp"

namespace brough::dungeon {

std::string notation(Action action) {
    return action.is_step() ? concat(letter(action.direction())) : concat(action.slot() + 1);
}

std::optional<Action> parse_action(std::string_view text) {
    if (text.size() != 1)
        return std::nullopt;
    if (const auto direction = direction_lettered(text[0]))
        return Action::step(*direction);
    if (text[0] >= '1' && text[0] <= '9')
        return Action::cast(text[0] - '1');
    return std::nullopt;
}

Actions legal_actions(const Position& position) {
    Actions actions;
    if (position.status != Status::playing)
        return actions;
    if (!position.offer.empty()) {
        for (int slot = 0; slot < position.offer.size(); ++slot)
            actions.push_back(Action::cast(slot));
        actions.push_back(refusal);
        return actions;
    }
    const TileSet open = steppable(position);
#pragma GCC unroll 4
    for (const Direction direction : directions)
        if (open.contains(position.player.at + direction))
            actions.push_back(Action::step(direction));
    for (int slot = 0; slot < position.player.spells.size(); ++slot)
        if (position.player.spells[slot])
            actions.push_back(Action::cast(slot));
    return actions;
}

} // namespace brough::dungeon
