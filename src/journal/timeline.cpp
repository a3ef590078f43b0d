#include "brough/journal/timeline.hpp"

#include <algorithm>

namespace brough::journal {
namespace {

constexpr std::size_t checkpoint_gap = 512;

} // namespace

Timeline::Timeline(Run run) : run_(std::move(run)), game_(run_.header()), checkpoints_{game_} {
    AnyGame game = game_;
    for (std::size_t turn = 0; const std::string& action : run_.actions()) {
        const int level = game.standing().stage;
        game.play(action);
        if (++turn % checkpoint_gap == 0)
            checkpoints_.push_back(game);
        if (game.standing().stage != level)
            level_starts_.push_back(static_cast<int>(turn));
    }
}

void Timeline::seek(int turn) {
    const auto target = static_cast<std::size_t>(std::clamp(turn, 0, last_turn()));
    auto reached = static_cast<std::size_t>(turn_);
    if (target < reached || target - reached > checkpoint_gap) {
        game_ = checkpoints_[target / checkpoint_gap];
        reached = target - target % checkpoint_gap;
    }
    for (; reached < target; ++reached)
        game_.play(run_.actions()[reached]);
    turn_ = static_cast<int>(target);
}

void Timeline::next_level() {
    const auto next = std::ranges::upper_bound(level_starts_, turn_);
    seek(next == level_starts_.end() ? last_turn() : *next);
}

void Timeline::previous_level() {
    const auto here = std::ranges::lower_bound(level_starts_, turn_);
    seek(here == level_starts_.begin() ? 0 : *std::prev(here));
}

} // namespace brough::journal
