#pragma once

#include "brough/dungeon/game.hpp"

#include <span>
#include <vector>

namespace brough::coach {

/// The coach looks at no more than this many turns, counted back from the end of a run.
inline constexpr int longest_review = 2'000;

/// One turn of a run. Its number, wherever the coach gives one, is that of the actions before it.
struct Move {
    dungeon::Position before;
    dungeon::Action action;
    dungeon::Events events{};

    /// Returns the hit points that the player lost to blows. The price of a new map is no blow.
    dungeon::Health harm() const;
};

/// The last turns of a run, replayed once for all of the coach's questions.
class History {
public:
    /// The actions must be legal.
    History(dungeon::Game start, std::span<const std::string> actions);

    std::span<const Move> moves() const { return moves_; }
    const dungeon::Game& end() const { return end_; }
    bool died() const { return end_.position().status == Status::dead; }

    int first_turn() const { return turns_ - length(moves_); }
    /// Returns the length of the whole run, which is one more than the number of its last turn.
    int turns() const { return turns_; }
    const Move& on(int turn) const { return moves_[static_cast<std::size_t>(turn - first_turn())]; }
    const dungeon::Position& after(int turn) const {
        return turn + 1 < turns_ ? on(turn + 1).before : end_.position();
    }
    /// Returns the earliest turn that was played on the same map as this one, after any offer.
    int first_on_map(int turn) const;

private:
    dungeon::Game end_;
    int turns_;
    std::vector<Move> moves_;
};

} // namespace brough::coach
