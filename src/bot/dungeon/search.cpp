// Expectimax by sampling. Each action is first judged by the network alone. The nodes that are left go to
// the most promising, and are shared among a few ways that chance might fall.

#include "brough/bot/dungeon/search.hpp"

#include "brough/bot/dungeon/danger.hpp"
#include "brough/bot/dungeon/fitted.hpp"
#include "brough/dungeon/turn.hpp"

namespace brough::bot {
namespace {

using namespace dungeon;

/// Fewer nodes than this are not enough to look another turn ahead.
constexpr int fewest_nodes = 8;
/// The first turn is sampled this many times as widely as the others.
constexpr int root_breadth = 2;

/// How many ways that chance might fall to try with some nodes. It grows as their cube root, so that
/// more nodes buy mostly depth.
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

/// The mean of some outlooks.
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
    // Insertion, since it is stable, allocates nothing, and there are only a few.
    for (Choice* next = choices.begin(); next != choices.end(); ++next)
        for (Choice* choice = next; choice != choices.begin() && choice[-1].worth < choice->worth; --choice)
            std::swap(choice[-1], *choice);
}

/// Actions that are being compared meet the same luck, so that none is preferred for having had better.
class Search {
public:
    Search(const Network& network, const Rules& rules)
        : network_(network), taste_(fit_for(rules).taste),
          hopeless_(std::int64_t{certain} * taste_.win / 16) {}

    Choices at_root(const Position& position, int nodes) {
        const Seed luck = hash(position);
        Choices choices = glance(position, luck);
        if (!position.offer.empty() || nodes < fewest_nodes * choices.size())
            return choices;
        // A first pass gives every action an outlook of its own, and picks those that deserve the rest.
        const Choices glances = choices;
        for (Choice& choice : choices)
            choice = deepen(position, choice, nodes / 4 / choices.size(), luck, root_breadth);
        sort_best_first(choices);
        int rivals = 1;
        while (rivals < std::min(choices.size(), 3) && choices[rivals].worth > choices[0].worth - hopeless_)
            ++rivals;
        const int share = (nodes - used_) / rivals;
        for (int rank = 0; rank < rivals && rivals > 1; ++rank)
            choices[rank] =
                deepen(position, *std::ranges::find(glances, choices[rank].action, &Choice::action), share,
                       luck, root_breadth);
        // A few futures can miss a rare death that the exact marks cannot.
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
                outlook.score + taste_.win * outlook.win - outlook.delay / taste_.turns_for_a_gold};
    }

    /// Every legal action as the network sees it, the best first.
    Choices glance(const Position& position, Seed luck) {
        Choices choices;
        const Chance untouched{luck};
        for (const Action action : legal_actions(position)) {
            Mean mean;
            for (Seed sample = 0; sample < 3; ++sample) {
                ++used_;
                Position after = position;
                Chance chance = sample == 0 ? untouched : Chance{luck + sample};
                const Juncture juncture = play_own_part(after, action, chance);
                mean.add(evaluate(network_, after, juncture));
                if (sample == 0 && (chance == untouched || !juncture.monsters_next))
                    break;
            }
            choices.push_back(judged(action, mean.value()));
        }
        sort_best_first(choices);
        return choices;
    }

    Outlook best_outlook(const Position& position, int nodes, Seed luck) {
        const int limit = used_ + nodes;
        Choices choices = glance(position, luck);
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

    /// A better outlook for an action than the one that it has.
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
        // A few samples are noisy, and the network's own view has chance averaged in.
        mean.add(choice.outlook);
        return judged(choice.action, mean.value());
    }

    const Network& network_;
    Taste taste_;
    std::int64_t hopeless_; ///< An action that looks this much worse than another is not searched.
    int used_ = 0;
};

} // namespace

Juncture play_own_part(Position& position, Action action, Chance& chance) {
    Turn turn{position, chance};
    turn.player_turn(action);
    return {
        .unseen_level = turn.progress().dealt, .monsters_next = !turn.over(), .calls = turn.progress().calls};
}

Choices search(const Network& network, const Position& position, int nodes) {
    return Search{network, position.rules}.at_root(position, nodes);
}

Choices rank_actions(const Position& position, int nodes) {
    Choices choices = search(fitted_network(position.rules), position, nodes);
    for (Choice& choice : choices) {
        choice.outlook = fit_for(position.rules).calibration.apply(position, choice.outlook);
        // The network's view is part of every mean, and would leave hope where there is none.
        if (is_fatal(position, choice.action))
            choice = {choice.action, {.score = std::int64_t{position.score} * certain}};
    }
    sort_best_first(choices);
    return choices;
}

Action suggest(const Position& position, int nodes) {
    return rank_actions(position, nodes)[0].action;
}

} // namespace brough::bot
