#pragma once

#include "brough/bot/dungeon/proof_memory.hpp"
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

/// True for a goal that is reached by lasting, and so is harder the more turns it has.
constexpr bool is_defensive(Goal goal) {
    return goal == Goal::survive || goal == Goal::unhurt;
}

constexpr bool forbids_harm(Goal goal) {
    return goal == Goal::clear || goal == Goal::unhurt;
}

inline constexpr int longest_proof = 20; ///< Turns.
// The solver's nodes are parts of turns: the player's, or one monster's.
inline constexpr int usual_solver_nodes = 5'000'000;
inline constexpr int most_solver_nodes = 50'000'000;

struct Task {
    Goal goal;
    int turns;

    /// What is left of it a turn later.
    Task rest() const { return {goal, turns - 1}; }

    friend bool operator==(Task, Task) = default;
};

/// What one turn made of a task, with `before` the position that it began from; unknown while the task is
/// open.
Proof judge(Task task, const dungeon::Position& before, const dungeon::Position& after, bool hurt);

/// Says whether a goal can be forced, whatever chance does. It never guesses: when its nodes run out, or
/// the answer hangs on more outcomes than it can list, it says unknown. It remembers what it has proved.
class Solver {
public:
    /// It has this many nodes for each question, and none once an control is called off.
    Solver(Goal goal, int nodes, const WorkControl* control = nullptr)
        : goal_(goal), allowance_(nodes), errand_(control), memory_(nodes) {}

    Proof prove(const dungeon::Position& position, int turns);
    /// The same, with a legal action to come first.
    Proof prove(const dungeon::Position& position, dungeon::Action action, int turns);
    /// The first actions that force it; nothing if that is unknown of any.
    std::optional<dungeon::Actions> solutions(const dungeon::Position& position, int turns);

    /// Over all questions so far.
    std::int64_t nodes_used() const { return used_; }

private:
    using Favourites =
        std::array<std::optional<dungeon::Action>, std::size_t{board_size.width} * board_size.height>;

    bool spent() const { return used_ >= limit_ || (errand_ != nullptr && errand_->cancelled); }
    Proof any_action(const dungeon::Position& position, int turns);
    Proof best_of(const dungeon::Position& position, int turns);
    Proof every_outcome(const dungeon::Position& position, dungeon::Action action, int turns);
    Proof worst_of(dungeon::Outcomes& outcomes, const dungeon::Position& before, int turns, bool& listed);
    Proof try_to_refute(const dungeon::Position& before, dungeon::Action action, int turns);
    template <typename Work>
    Proof remembered(std::uint64_t key, int turns, Work work);

    Goal goal_;
    int allowance_;
    const WorkControl* errand_;
    std::int64_t used_ = 0;
    std::int64_t limit_ = 0;
    ProofMemory memory_;
    std::array<Favourites, longest_proof + 1> favourites_; ///< The last action to work, by turns and tile.
};

} // namespace brough::bot
