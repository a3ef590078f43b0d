#pragma once

#include "brough/bot/dungeon/search.hpp"
#include "brough/dungeon/game.hpp"

#include <vector>

namespace brough::bot {

/// What a spell would do now, less whatever is left to chance.
dungeon::Events preview(const dungeon::Position& position, dungeon::Action cast);

/// A few words on what an action achieves, to follow "it".
std::string reason_for(const dungeon::Position& position, dungeon::Action action);

/// One move of a line that the bot would play.
struct Step {
    dungeon::Position before;
    dungeon::Action action;
};

/// A short line that opens with `first`, along one way that chance might fall.
std::vector<Step> line_from(const dungeon::Position& position, dungeon::Action first);

/// The bot's second look at a run, made a turn at a time so that it can show progress and be dropped.
class Review {
public:
    struct Verdict {
        dungeon::Action played;
        dungeon::Action best;
        int after_played; ///< The estimated chance of winning, out of `certain`.
        int after_best;

        int loss() const { return after_best - after_played; }
    };

    /// `actions` must be legal from `start`.
    Review(dungeon::Game start, std::vector<std::string> actions)
        : game_(std::move(start)), actions_(std::move(actions)) {}

    bool done() const { return verdicts_.size() == actions_.size(); }
    void judge_next_turn();

    /// By turn.
    const std::vector<Verdict>& verdicts() const { return verdicts_; }
    /// The few turns on which the estimate fell most through the choice made, the worst first.
    std::vector<int> turning_points() const;

private:
    dungeon::Game game_;
    std::vector<std::string> actions_;
    std::vector<Verdict> verdicts_;
};

} // namespace brough::bot
