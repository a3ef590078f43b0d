// The bot's search is a sampled expectimax with a budget of nodes.
//
// At a player's node, the value network first scores every action. The remaining budget then goes to the
// actions that are not hopeless. At a chance node, the search samples a few outcomes by playing the real
// rules, divides the budget among them, and averages their values. It stops where the budget is too small for
// another turn, and uses the network's value there.

#include "brough/bot/dungeon/search.hpp"

#include "brough/bot/dungeon/danger.hpp"
#include "brough/bot/dungeon/fitted.hpp"
#include "brough/dungeon/turn.hpp"

namespace brough::bot {
namespace {

using namespace dungeon;

/// Fewer nodes than this are not enough to look another turn ahead.
constexpr int fewest_nodes = 8;
/// The root's chance nodes get this many times as many samples as deeper ones.
constexpr int root_breadth = 2;

/// Returns how many outcomes of chance to sample with this budget. The number grows as the cube root of the
/// budget, so that more nodes mostly buy depth.
int samples_for(int nodes, int breadth) {
    const auto affords = [&](int count) {
        return count * fewest_nodes <= nodes &&
               fewest_nodes * count * count * count <= nodes * breadth * breadth * breadth;
    };
    int samples = 1;
    while (affords(samples + 1))
        ++samples;
    return samples;
}

/// A weighted mean of outlooks.
class Mean {
public:
    void add(Outlook outlook, int weight = 1) {
        sum_.win += outlook.win * weight;
        sum_.score += outlook.score * weight;
        sum_.delay += outlook.delay * weight;
        weight_ += weight;
    }

    Outlook value() const { return {sum_.win / weight_, sum_.score / weight_, sum_.delay / weight_}; }

private:
    Outlook sum_;
    int weight_ = 0;
};

void sort_best_first(Choices& choices) {
    // An insertion sort is stable and allocates nothing, and the list is short.
    for (Choice* next = choices.begin(); next != choices.end(); ++next)
        for (Choice* choice = next; choice != choices.begin() && choice[-1].worth < choice->worth; --choice)
            std::swap(choice[-1], *choice);
}

/// Sibling actions are sampled with the same random seeds, so that luck does not decide between them.
class Search {
public:
    Search(const Network& network, const Rules& rules)
        : network_(network), objective_(objective_for(rules)),
          hopeless_(std::int64_t{outlook_unit} * objective_.win / 16) {}

    Choices at_root(const Position& position, int nodes) {
        const Seed luck = hash(position);
        Choices choices = score_actions(position, luck);
        if (!position.offer.empty() || nodes < fewest_nodes * choices.size())
            return choices;
        // A quarter of the budget is spread over every action. The rest goes to the best two or three.
        const Choices first_scores = choices;
        for (Choice& choice : choices)
            choice = deepen(position, choice, nodes / 4 / choices.size(), luck, root_breadth);
        sort_best_first(choices);
        int finalists = 1;
        while (finalists < std::min(choices.size(), 3) &&
               choices[finalists].worth > choices[0].worth - hopeless_)
            ++finalists;
        const int share = (nodes - used_) / finalists;
        for (int rank = 0; rank < finalists && finalists > 1; ++rank)
            choices[rank] =
                deepen(position, choice_of(first_scores, choices[rank].action), share, luck, root_breadth);
        // Sampling can miss a rare death, so an action that the exact marks call lethal is marked down.
        for (Choice& choice : choices)
            if (position.player.hp < 3_hp && danger_of(position, choice.action) == Danger::lethal)
                choice = judged(choice.action,
                                {choice.outlook.win * 15 / 16, choice.outlook.score, choice.outlook.delay});
        sort_best_first(choices);
        return choices;
    }

private:
    Choice judged(Action action, Outlook outlook) const {
        return {action, outlook,
                outlook.score + objective_.win * outlook.win - outlook.delay / objective_.turns_for_a_gold};
    }

    /// Scores every legal action with the network alone, and sorts the best first.
    Choices score_actions(const Position& position, Seed luck) {
        Choices choices;
        const Chance untouched{luck};
        for (const Action action : legal_actions(position)) {
            Mean mean;
            for (Seed sample = 0; sample < 3; ++sample) {
                ++used_;
                Position after = position;
                Chance chance = sample == 0 ? untouched : Chance{luck + sample};
                const TurnStage stage = play_own_part(after, action, chance);
                mean.add(evaluate(network_, after, stage));
                if (sample == 0 && (chance == untouched || !stage.monsters_next))
                    break;
            }
            choices.push_back(judged(action, mean.value()));
        }
        sort_best_first(choices);
        return choices;
    }

    Outlook best_outlook(const Position& position, int nodes, Seed luck) {
        const int limit = used_ + nodes;
        Choices choices = score_actions(position, luck);
        if (choices.empty())
            return evaluate(network_, position, {});
        Choice* best = choices.begin();
        for (Choice& choice : choices) {
            if (choice.worth < best->worth - hopeless_)
                break;
            const bool is_last =
                &choice + 1 == choices.end() || (&choice)[1].worth < choice.worth - hopeless_;
            const int share = (limit - used_) * (is_last ? 90 : 45) / 100;
            if (share >= fewest_nodes)
                choice = deepen(position, choice, share, luck, 1);
            best = choice.worth > best->worth ? &choice : best;
        }
        return {best->outlook.win, best->outlook.score, best->outlook.delay + best->outlook.win};
    }

    /// Improves the outlook of a choice by searching the turns after it.
    Choice deepen(const Position& position, const Choice& choice, int nodes, Seed luck, int breadth) {
        const int samples = samples_for(nodes, breadth);
        Mean mean;
        Random futures{luck};
        for (int sample = 0; sample < samples; ++sample) {
            ++used_;
            Position after = position;
            const Chance untouched{futures.next()};
            Chance chance = untouched;
            Turn turn{after, chance};
            turn.play(choice.action);
            if (turn.progress().dealt)
                return choice;
            if (sample == 0 && chance == untouched)
                return judged(choice.action, best_outlook(after, nodes - 1, futures.next()));
            mean.add(best_outlook(after, nodes / samples - 1, futures.next()), 2);
        }
        // A few samples are noisy, so the network's own estimate is averaged in as half a sample.
        mean.add(choice.outlook);
        return judged(choice.action, mean.value());
    }

    const Network& network_;
    Objective objective_;
    std::int64_t hopeless_; ///< An action that scores this much below another is not searched.
    int used_ = 0;
};

} // namespace

TurnStage play_own_part(Position& position, Action action, Chance& chance) {
    Turn turn{position, chance};
    turn.player_turn(action);
    return {
        .unseen_level = turn.progress().dealt, .monsters_next = !turn.over(), .calls = turn.progress().calls};
}

Choices search(const Network& network, const Position& position, int nodes) {
    return Search{network, position.rules}.at_root(position, nodes);
}

Choices without_false_hope(Choices choices, const Position& position) {
    for (Choice& choice : choices)
        if (is_fatal(position, choice.action))
            choice = {choice.action, {.score = std::int64_t{position.score} * outlook_unit}};
    sort_best_first(choices);
    return choices;
}

Choices rank_actions(const Position& position, int nodes) {
    Choices choices = search(fit_for(position.rules).network(), position, nodes);
    for (Choice& choice : choices)
        choice.outlook = fit_for(position.rules).calibration.apply(position, choice.outlook);
    return without_false_hope(choices, position);
}

Action suggest(const Position& position, int nodes) {
    return rank_actions(position, nodes)[0].action;
}

} // namespace brough::bot
