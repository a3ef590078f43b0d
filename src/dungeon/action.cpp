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

std::string_view wall_verb(const Position& position) {
    const TwistSet boons = position.hooked<&TwistRow::into_wall>();
    return boons.empty() ? "" : position.rules.row(*boons.begin()).wall_verb;
}

std::string describe(const Position& position, Action action) {
    if (!position.offer.empty() && action == refusal)
        return "take the gold";
    if (!position.offer.empty())
        return concat("take ", position.rules.row(position.offer[action.slot()]).name);
    if (!action.is_step())
        return concat("cast ", position.spell_in(action.slot()).name);
    if (!position.floor.contains(tile_of(position, action)))
        return concat(wall_verb(position), ' ', name(action.direction()));
    if (target_of(position, action) != nullptr)
        return concat("attack ", name(action.direction()));
    return concat("go ", name(action.direction()));
}

std::string describe_doing(const Position& position, Action action) {
    const std::string words = describe(position, action);
    const std::string verb = words.substr(0, words.find(' '));
    const std::string rest = words.substr(verb.size());
    if (verb == "take")
        return "taking" + rest;
    if (verb == "dig")
        return "digging" + rest;
    return concat(verb, "ing", rest);
}

} // namespace brough::dungeon
