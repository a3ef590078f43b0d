#include "brough/bot/dungeon/play_outs.hpp"

#include "brough/bot/dungeon/coach.hpp"
#include "brough/bot/dungeon/fitted.hpp"
#include "brough/dungeon/game.hpp"

#include <cmath>
#include <map>

namespace brough::bot {
namespace {

using namespace dungeon;

constexpr int turns_to_a_trap = 5;

struct PlayOut {
    Outlook end;
    std::string trap;
};

PlayOut play_on(const Position& position, Action first, Seed luck, const TrialPlan& plan) {
    Game game{position, luck};
    game.play(first);
    std::string trap;
    for (int turn = 1; turn < plan.turns && !legal_actions(game.position()).empty(); ++turn) {
        if (trap.empty() && turn <= turns_to_a_trap && game.position().level == position.level)
            trap = trap_in(game.position());
        game.play(suggest(game.position(), plan.nodes));
    }
    return {outlook_of(game.position(), plan.nodes), trap};
}

class Differences {
public:
    void add(std::int64_t difference) {
        const double value = static_cast<double>(difference) / certain;
        sum_ += value;
        squares_ += value * value;
        ++count_;
    }

    Trial::Gain gain() const {
        const double mean = sum_ / count_;
        return {mean, std::sqrt(std::max(squares_ / count_ - mean * mean, 0.0) / count_)};
    }

private:
    double sum_ = 0;
    double squares_ = 0;
    int count_ = 0;
};

} // namespace

Outlook outlook_of(const Position& position, int nodes) {
    const Choices choices = rank_actions(position, nodes);
    return choices.empty() ? evaluate(fitted_network(position.rules), position, {}) : choices[0].outlook;
}

Trial play_out(const Position& position, Action first, Action second, const TrialPlan& plan) {
    Differences wins;
    Differences scores;
    std::map<std::string, int> traps;
    int trapped = 0;
    int trapped_anyway = 0;
    Random futures{plan.luck};
    for (int pair = 0; pair < plan.pairs; ++pair) {
        const Seed luck = futures.next();
        const PlayOut one = play_on(position, first, luck, plan);
        const PlayOut other = play_on(position, second, luck, plan);
        wins.add(other.end.win - one.end.win);
        scores.add(other.end.score - one.end.score);
        traps[one.trap] += one.trap.empty() ? 0 : 1;
        trapped += one.trap.empty() ? 0 : 1;
        trapped_anyway += other.trap.empty() ? 0 : 1;
    }
    const bool telling = 4 * (trapped - trapped_anyway) >= plan.pairs;
    return {wins.gain(), scores.gain(),
            telling ? std::ranges::max_element(traps, {}, [](const auto& each) { return each.second; })->first
                    : "",
            (10 * trapped + plan.pairs / 2) / plan.pairs};
}

} // namespace brough::bot
