#pragma once

#include "brough/bot/dungeon/transposition_table.hpp"
#include "brough/core/parallel.hpp"
#include "brough/dungeon/outcomes.hpp"

namespace brough::bot {

enum class Goal : std::uint8_t {
    survive, ///< Be alive after the last turn, or leave the level.
    escape,  ///< Take the exit.
    clear,   ///< Kill every monster, and lose no hit point.
    unhurt,  ///< Lose no hit point until after the last turn, or until leaving the level.
};

constexpr auto names_of(Goal /*tag*/) {
    return std::array{"survive", "escape", "clear", "unhurt"};
}

/// True for a goal that is reached by holding out, and so gets harder with more turns.
constexpr bool is_defensive(Goal goal) {
    return goal == Goal::survive || goal == Goal::unhurt;
}

constexpr bool forbids_harm(Goal goal) {
    return goal == Goal::clear || goal == Goal::unhurt;
}

inline constexpr int longest_proof = 20; ///< The most turns that a task may have.
// A node of the solver is one part of a turn: the player's action, or one monster's move.
inline constexpr int usual_solver_nodes = 5'000'000;
inline constexpr int most_solver_nodes = 50'000'000;

struct Task {
    Goal goal;
    int turns;

    /// Returns the task that remains one turn later.
    Task rest() const { return {goal, turns - 1}; }

    friend bool operator==(Task, Task) = default;
};

/// Judges a task after one turn from `before` to `after`. The result is unknown while the task is still open.
Proof judge(Task task, const dungeon::Position& before, const dungeon::Position& after, bool hurt);

/// Proves or refutes that the player can force a goal, whatever chance does. It never guesses. If it runs out
/// of nodes, or the answer depends on more outcomes than it can list, the result is unknown. Results are kept
/// from one question to the next.
class Solver {
public:
    /// Each question may use `nodes` nodes. Once `control` is cancelled, every answer is unknown.
    Solver(Goal goal, int nodes, const WorkControl* control = nullptr)
        : goal_(goal), allowance_(nodes), control_(control), table_(nodes) {}

    /// Changes the control, which must outlive the questions that follow.
    void obey(const WorkControl& control) { control_ = &control; }

    Proof prove(const dungeon::Position& position, int turns);
    /// Asks whether the goal can be forced when this legal action is played first.
    Proof prove(const dungeon::Position& position, dungeon::Action action, int turns);
    /// Returns every first action that forces the goal, or nothing if the answer is unknown for any action.
    std::optional<dungeon::Actions> solutions(const dungeon::Position& position, int turns);

    /// Returns the nodes used by all questions so far.
    std::int64_t nodes_used() const { return used_; }

private:
    using KillerMoves =
        std::array<std::optional<dungeon::Action>, std::size_t{board_size.width} * board_size.height>;

    bool spent() const { return used_ >= limit_ || (control_ != nullptr && control_->cancelled); }
    Proof any_action(const dungeon::Position& position, int turns);
    Proof best_of(const dungeon::Position& position, int turns);
    Proof every_outcome(const dungeon::Position& position, dungeon::Action action, int turns);
    Proof worst_of(dungeon::Outcomes& outcomes, const dungeon::Position& before, int turns, bool& listed);
    Proof try_to_refute(const dungeon::Position& before, dungeon::Action action, int turns);
    template <typename Work>
    Proof cached(std::uint64_t key, int turns, Work work);

    Goal goal_;
    int allowance_;
    const WorkControl* control_;
    std::int64_t used_ = 0;
    std::int64_t limit_ = 0;
    TranspositionTable table_;
    /// The killer moves: the last action that worked, by turns left and by the player's tile.
    std::array<KillerMoves, longest_proof + 1> killers_;
};

} // namespace brough::bot
