#include "brough/bot/search.hpp"

#include "brough/bot/danger.hpp"
#include "brough/dungeon/turn.hpp"

#include <algorithm>

namespace brough::bot {
namespace {

using namespace dungeon;

struct Knobs {
    int spell_plies = 2;
    int s0 = 4;
    int s1 = 1;
    int wide_plies = 2;
    int haste = 16;
    int narrow = 2;
    int margin = 400;
    int deep = 12;
    int hedge = 0;
};
constexpr Knobs knob;

/// Imagined chance, which notices whether a turn consulted it.
class Dice final : public Chooser {
public:
    explicit Dice(Seed seed) : random_(seed) {}
    int choose(int options) override {
        rolled_ = true;
        return random_.below(options);
    }
    bool rolled() const { return rolled_; }

private:
    Random random_;
    bool rolled_ = false;
};

class Search {
public:
    explicit Search(Effort effort) : effort_(effort) {}

    bool exhausted() const { return nodes_ > effort_.nodes; }
    int merit(Outlook outlook) const { return effort_.aim == Aim::gold ? outlook.worth : outlook.survival; }

    struct Node {
        Position position;
        Outlook outlook;
        bool over, chancy;
    };

    void play(Node& node, const Position& position, Action action, int depth, Seed luck) {
        ++nodes_;
        node.position = position;
        Dice dice{luck};
        Chance chance = decoy_;
        Turn turn{node.position, chance, nullptr, &dice};
        turn.play(action);
        node.outlook = turn.dealt() ? appraise_unseen(node.position, 0) : appraise(node.position);
        node.over = turn.over();
        node.chancy = dice.rolled();
        if (turn.over() && node.position.status != Status::dead)
            node.outlook.worth += knob.haste * depth;
    }

    Outlook value(const Node& node, int ply, int depth, Seed luck) {
        if (node.over || depth == 0 || exhausted())
            return node.outlook;
        Node kids[max_actions];
        Actions actions = legal_actions(node.position);
        int order[max_actions];
        int n = 0;
        for (Action a : actions) {
            if (!a.is_step() && ply >= knob.spell_plies)
                break;
            play(kids[n], node.position, a, depth, luck);
            order[n] = n;
            ++n;
        }
        if (n == 0)
            return node.outlook;
        std::sort(order, order + n,
                  [&](int a, int b) { return merit(kids[a].outlook) > merit(kids[b].outlook); });
        Outlook best{-1000000, -1};
        for (int i = 0; i < n; ++i) {
            const Node& kid = kids[order[i]];
            if (ply >= knob.wide_plies &&
                (i >= knob.narrow || merit(kid.outlook) < merit(kids[order[0]].outlook) - knob.margin))
                break;
            Outlook o = value(kid, ply + 1, depth - 1, scramble(luck));
            if (kid.chancy && ply <= knob.hedge) {
                Node other;
                play(other, node.position, actions[order[i]], depth, luck + 1);
                o.worth = (o.worth + value(other, ply + 1, depth - 1, scramble(luck + 1)).worth) / 2;
            }
            if (merit(o) > merit(best))
                best = o;
        }
        best.worth += (node.outlook.worth - best.worth) * (knob.s1 - 1) / 16;
        return best;
    }

    Outlook after(const Position& position, Action action, int depth, Seed luck) {
        Random seeds{luck};
        Outlook sum;
        for (int s = 0; s < knob.s0; ++s) {
            Node node;
            play(node, position, action, depth, seeds.next());
            Outlook o = value(node, 1, depth - 1, seeds.next());
            sum.worth += o.worth;
            sum.survival += o.survival;
        }
        return {sum.worth / knob.s0, sum.survival / knob.s0};
    }

private:
    Effort effort_;
    Chance decoy_{0};
    int nodes_ = 0;
};

} // namespace

Choices rank_actions(const Position& position, Effort effort) {
    Search search{effort};
    const Seed luck = hash(position);
    Choices choices;
    for (int depth = 1; depth <= knob.deep; ++depth) {
        Choices deeper;
        for (const Action action : legal_actions(position))
            deeper.push_back({action, search.after(position, action, depth, luck)});
        if (search.exhausted() && depth > 1)
            break;
        choices = deeper;
    }
    // Sampling can miss a rare death that the exact marks cannot.
    const Marks marks = danger_marks(position);
    const auto rank = [&](const Choice& choice) {
        return std::pair{!is_reckless(marks, choice.action), search.merit(choice.outlook)};
    };
    std::stable_sort(choices.begin(), choices.end(),
                     [&](const Choice& a, const Choice& b) { return rank(a) > rank(b); });
    return choices;
}

Action suggest(const Position& position, Effort effort) {
    return rank_actions(position, effort)[0].action;
}

} // namespace brough::bot
