#pragma once

#include "brough/dungeon/game.hpp"
#include "brough/puzzle/puzzle.hpp"

namespace brough::puzzle {

/// This is enough for any question about a shipped puzzle, and few enough to answer a key at once.
inline constexpr int nodes_for_a_move = 120'000;

/// One try at a puzzle. After each move, chance takes the outcome that is hardest for the player.
class Attempt {
public:
    explicit Attempt(const Puzzle& puzzle) : game_(puzzle.position, 0), task_(puzzle.task) {}

    /// The action must be legal, and the solver must be for the puzzle's goal.
    void play(dungeon::Action action, bot::Solver& solver);

    const dungeon::Game& game() const { return game_; }
    /// Returns the task that remains.
    bot::Task task() const { return task_; }
    bool solved() const { return result_ == bot::Proof::proved; }
    /// True once the task can no longer be forced. There may still be turns left in which to show why.
    bool lost() const { return slip_.has_value(); }
    bool over() const { return result_ != bot::Proof::unknown; }

    /// Returns an action that is proved to solve the puzzle from here, or else the one that comes nearest.
    /// The attempt must not be over.
    dungeon::Action best_try(bot::Solver& solver) const;

    /// The first move after which the task could no longer be forced.
    struct Slip {
        int move; ///< The move's number, counted from 1.
        std::string action;
    };
    const std::optional<Slip>& slip() const { return slip_; }
    /// Returns how many moves have been played.
    int moves() const { return moves_; }
    /// Returns the first trap that the player fell into after the slip, if there was one.
    const std::optional<dungeon::Position>& trap() const { return trap_; }

private:
    int difficulty_of(const dungeon::Game& outcome, bot::Solver& solver) const;

    dungeon::Game game_;
    bot::Task task_;
    bot::Proof result_ = bot::Proof::unknown;
    int moves_ = 0;
    std::optional<Slip> slip_;
    std::optional<dungeon::Position> trap_;
};

/// True if a lost attempt ended because the player was killed, or was hurt when the goal forbids that.
bool ended_in_harm(const Attempt& attempt);

/// Returns the monsters that stand on every shortest walk to the exit.
TileSet monsters_in_the_way(const dungeon::Position& position);

} // namespace brough::puzzle
