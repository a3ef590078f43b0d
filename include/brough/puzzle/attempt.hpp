#pragma once

#include "brough/dungeon/game.hpp"
#include "brough/puzzle/puzzle.hpp"

namespace brough::puzzle {

/// Enough for any question about a shipped puzzle, and few enough to answer a key at once.
inline constexpr int nodes_for_a_move = 120'000;

/// A puzzle being played. Of all that chance could do, it does what is most stubborn.
class Attempt {
public:
    explicit Attempt(const Puzzle& puzzle) : game_(puzzle.position, 0), task_(puzzle.task) {}

    /// The action must be legal, and the solver must be for the puzzle's goal.
    void play(dungeon::Action action, bot::Solver& solver);

    const dungeon::Game& game() const { return game_; }
    /// What is left of it.
    bot::Task task() const { return task_; }
    bool solved() const { return result_ == bot::Proof::proved; }
    /// The task can no longer be forced, though there may be turns left to show why.
    bool lost() const { return slip_.has_value(); }
    bool over() const { return result_ != bot::Proof::unknown; }

    /// An action that is proved to solve it from here, or with none, the action that comes nearest. It must
    /// not be over.
    dungeon::Action best_try(bot::Solver& solver) const;

    /// The first move after which the task could no longer be forced.
    struct Slip {
        int move; ///< From 1.
        std::string action;
    };
    const std::optional<Slip>& slip() const { return slip_; }
    /// How many moves have been played.
    int moves() const { return moves_; }
    /// The first trap that it fell into once it was lost, as a clause, or nothing.
    const std::string& trap() const { return trap_; }

private:
    int stubbornness(const dungeon::Game& outcome, bot::Solver& solver) const;

    dungeon::Game game_;
    bot::Task task_;
    bot::Proof result_ = bot::Proof::unknown;
    int moves_ = 0;
    std::optional<Slip> slip_;
    std::string trap_;
};

/// How a lost attempt ended, as a clause: "the bird kills you". The attempt must be over.
std::string downfall_of(const Attempt& attempt);

/// What the last turn did to the player, as a clause: "the bird hits you". It is empty if they were not hurt.
std::string harm_in(const dungeon::Game& game);

/// The monsters that stand on every shortest walk to the exit.
TileSet monsters_in_the_way(const dungeon::Position& position);

} // namespace brough::puzzle
