#include "brough/bot/dungeon/chances.hpp"

#include "brough/bot/dungeon/fitted.hpp"

namespace brough::bot {

const Rival& reference_rival(const dungeon::Rules& rules) {
    return rival_numbered(
        chance_fit_for(rules).references[static_cast<std::size_t>(rules.tier - rules.set->first_tier)]);
}

Outlook chances_in(const dungeon::Position& position) {
    const Network network = chance_fit_for(position.rules).network();
    if (legal_actions(position).empty())
        return evaluate(network, position, {});
    return choice_of(without_false_hope(search(network, position, 1), position),
                     reference_rival(position.rules).move(position))
        .outlook;
}

int price_of_a_win(const dungeon::Rules& rules) {
    return objective_for(rules).win / 3;
}

Choices weigh_actions(const dungeon::Position& position) {
    constexpr int nodes = 400;
    Choices choices = search(chance_fit_for(position.rules).network(), position, nodes);
    for (Choice& choice : choices)
        choice.worth = choice.outlook.score + price_of_a_win(position.rules) * choice.outlook.win;
    return without_false_hope(choices, position);
}

} // namespace brough::bot
