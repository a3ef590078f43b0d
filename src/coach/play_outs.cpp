#include "brough/coach/play_outs.hpp"

#include "brough/bot/dungeon/chances.hpp"
#include "brough/dungeon/game.hpp"

#include <cmath>

namespace brough::coach {

using namespace bot;
namespace {

using namespace dungeon;

Outlook play_on(const Position& position, Action first, Seed luck, const TrialPlan& plan) {
    Game game{position, luck};
    game.play(first);
    for (int turn = 1; turn < plan.turns && !legal_actions(game.position()).empty(); ++turn)
        game.play(reference_rival(position.rules).move(game.position()));
    return chances_in(game.position());
}

class Differences {
public:
    void add(std::int64_t difference) {
        const double value = static_cast<double>(difference) / outlook_unit;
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

Trial play_out(const Position& position, Action first, Action second, const TrialPlan& plan) {
    Differences wins;
    Differences scores;
    Random futures{plan.luck};
    for (int pair = 0; pair < plan.pairs; ++pair) {
        const Seed luck = futures.next();
        const Outlook one = play_on(position, first, luck, plan);
        const Outlook other = play_on(position, second, luck, plan);
        wins.add(other.win - one.win);
        scores.add(other.score - one.score);
    }
    return {wins.gain(), scores.gain()};
}

} // namespace brough::coach
