#include "brough/bot/dungeon/search.hpp"

#include "brough/bot/dungeon/danger.hpp"
#include "brough/dungeon/turn.hpp"

#include <algorithm>
#include <limits>
#include <vector>

namespace brough::bot {
namespace {

using namespace dungeon;

/// The shape of the tree, tuned along with the appraisal's weights.
struct Shape {
    int spell_plies = 3; ///< Further on than this, only steps are tried.
    int futures = 4;     ///< Ways that chance might fall, averaged for each first action.
    int discount = 3;    ///< Sixteenths of a value that come from each position on the way to it.
    int wide_plies = 2;  ///< Further on than this, only the most promising few actions are followed.
    int haste = 40;      ///< The worth of leaving a level one turn sooner.
    int narrow = 2;
    int margin = 400; ///< How far behind the most promising an action may be, and still be followed.
    int deepest = 12;
};
constexpr Shape shape;

/// Imagined chance.
class Dice final : public Chooser {
public:
    explicit Dice(Seed seed) : random_(seed) {}
    int choose(int options) override { return random_.below(options); }

private:
    Random random_;
};

/// Finds the best line in each of a few imagined futures, and averages them. Actions that are
/// being compared meet the same dice, so that none is preferred for having been lucky.
class Search {
public:
    explicit Search(Effort effort) : effort_(effort) {}

    bool exhausted() const { return nodes_ > effort_.nodes; }

    int value_of(const Position& position, Action action, int depth) {
        Random futures{hash(position)};
        int sum = 0;
        for (int count = 0; count < shape.futures; ++count) {
            const Node node = after(position, action, depth, futures.next());
            sum += best_from(node, 1, depth - 1, futures.next());
        }
        return sum / shape.futures;
    }

private:
    struct Node {
        Position position;
        int value = 0;
        bool last = false; ///< The run or the level has ended.
    };

    Node after(const Position& position, Action action, int depth, Seed luck) {
        ++nodes_;
        Node node{position};
        Dice dice{luck};
        Chance chance = decoy_;
        Turn turn{node.position, chance, nullptr, &dice};
        turn.play(action);
        node.last = turn.over();
        node.value =
            turn.dealt() ? appraise_unseen(node.position, effort_.aim) : appraise(node.position, effort_.aim);
        if (node.last && node.position.status != Status::dead && effort_.aim == Aim::gold)
            node.value += shape.haste * depth;
        return node;
    }

    int best_from(const Node& node, int ply, int depth, Seed luck) {
        if (node.last || depth == 0 || exhausted())
            return node.value;
        std::vector<Node>& children = scratch_[static_cast<std::size_t>(ply)];
        children.clear();
        InlineVector<const Node*, max_actions> order;
        children.reserve(max_actions);
        for (const Action action : legal_actions(node.position))
            if (action.is_step() || ply < shape.spell_plies)
                order.push_back(&children.emplace_back(after(node.position, action, depth, luck)));
        if (order.empty())
            return node.value;
        std::ranges::sort(order, [](const Node* a, const Node* b) {
            return a->value != b->value ? a->value > b->value : a < b;
        });

        int best = std::numeric_limits<int>::min();
        for (int rank = 0; rank < order.size(); ++rank) {
            if (ply >= shape.wide_plies &&
                (rank == shape.narrow || order[rank]->value < order[0]->value - shape.margin))
                break;
            best = std::max(best, best_from(*order[rank], ply + 1, depth - 1, scramble(luck)));
        }
        // Without this, a gain that can be had at any time would be put off for ever.
        return effort_.aim == Aim::gold ? best + (node.value - best) * shape.discount / 16 : best;
    }

    Effort effort_;
    Chance decoy_{0}; ///< For the draws that the dice are not asked about.
    std::vector<std::vector<Node>> scratch_{static_cast<std::size_t>(shape.deepest)}; ///< By ply.
    int nodes_ = 0;
};

} // namespace

Choices rank_actions(const Position& position, Effort effort) {
    Search search{effort};
    Choices choices;
    for (int depth = 1; depth <= shape.deepest && !search.exhausted(); ++depth) {
        Choices deeper;
        for (const Action action : legal_actions(position))
            deeper.push_back({action, search.value_of(position, action, depth)});
        if (!search.exhausted() || depth == 1)
            choices = deeper;
    }
    // A few futures can miss a rare death that the exact marks cannot.
    const Marks marks = danger_marks(position);
    std::ranges::stable_sort(choices, std::greater{}, [&](const Choice& choice) {
        return std::pair{!is_reckless(marks, choice.action), choice.value};
    });
    return choices;
}

Action suggest(const Position& position, Effort effort) {
    return rank_actions(position, effort)[0].action;
}

} // namespace brough::bot
