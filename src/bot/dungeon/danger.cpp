#include "brough/bot/dungeon/danger.hpp"

#include "brough/dungeon/outcomes.hpp"

#include <algorithm>

namespace brough::bot {
namespace {

using namespace dungeon;

/// Returns the danger that the turn would have if the player also lost `harm`.
Danger after_losing(const Turn& turn, Health harm) {
    if (!(turn.position().player.hp - harm).any())
        return Danger::lethal;
    return turn.progress().player_hurt || harm.any() ? Danger::hurt : Danger::safe;
}

/// True if a safe action could hurt a player who had no ward.
bool risks_ward(const Position& position, Action action) {
    bool risks = false;
    for (const Twist ward : position.hooked<&TwistRow::stops_harm>() - position.spent)
        risks = risks || danger_of(without(ward, position), action) != Danger::safe;
    return risks;
}

} // namespace

Danger danger_of(const Position& position, Action action) {
    Danger worst = Danger::safe;
    int budget = most_parts_of_a_turn;
    Outcomes outcomes{position, action, Foresight::this_turn};
    while (const Turn* opening = outcomes.next()) {
        const auto could_be_worse = [&](const Turn& turn) {
            worst = std::max(worst, after_losing(turn, 0_hp));
            return worst < after_losing(turn, turn.most_harm_to_come());
        };
        if (!could_be_worse(*opening))
            continue;
        const Danger limit = after_losing(*opening, opening->most_harm_to_come());
        if (Outcomes sequels{outcomes, Outcomes::then}; !visit_parts(sequels, budget, could_be_worse))
            worst = std::max(worst, limit);
    }
    return worst;
}

bool is_fatal(const Position& position, Action action) {
    int budget = most_parts_of_a_turn;
    bool may_live = false;
    Outcomes outcomes{position, action, Foresight::this_turn};
    const bool complete = visit_parts(outcomes, budget, [&](const Turn& turn) {
        may_live = may_live || after_losing(turn, turn.most_harm_to_come()) != Danger::lethal;
        return !may_live;
    });
    return complete && !may_live;
}

Marks danger_marks(const Position& position) {
    Marks marks;
    for (const Action action : legal_actions(position)) {
        const Danger danger = danger_of(position, action);
        marks.push_back({action, danger, danger == Danger::safe && risks_ward(position, action)});
    }
    return marks;
}

Mark mark_in(const Marks& marks, Action action) {
    const Mark* mark = std::ranges::find(marks, action, &Mark::action);
    return mark == marks.end() ? Mark{action, Danger::safe} : *mark;
}

bool is_reckless(const Marks& marks, Action action) {
    return mark_in(marks, action).danger == Danger::lethal &&
           std::ranges::any_of(marks, [](const Mark& other) { return other.danger != Danger::lethal; });
}

} // namespace brough::bot
