#include "brough/coach/last_chance.hpp"

#include "brough/bot/dungeon/search.hpp"

namespace brough::coach {

using namespace bot;
namespace {

using namespace dungeon;

constexpr int furthest_back = 40;
constexpr int turns_past_death = 3;
constexpr int longest_survival = 12;
constexpr int longest_escape = 7;

/// A solver with one budget of nodes for all of its questions together.
class BudgetedSolver {
public:
    BudgetedSolver(Goal goal, int nodes_each, int nodes, const WorkControl& control)
        : solver_(goal, nodes_each, &control), goal_(goal), nodes_(nodes) {}

    /// Returns the bot's favourite among the actions that force the goal, unless the action played forces it
    /// too.
    std::optional<LastChance> chance_in(const Move& move, int turn, int turns) {
        const Proof any = solver_.nodes_used() > nodes_ ? Proof::unknown : solver_.prove(move.before, turns);
        in_doubt_ = in_doubt_ || any == Proof::unknown;
        if (any != Proof::proved)
            return std::nullopt;
        if (solver_.prove(move.before, move.action, turns) != Proof::proved)
            for (const Choice& choice : rank_actions(move.before))
                if (choice.action != move.action && solver_.nodes_used() < 2 * nodes_ &&
                    solver_.prove(move.before, choice.action, turns) == Proof::proved)
                    return LastChance{turn, choice.action, {goal_, turns}};
        in_doubt_ = true;
        return std::nullopt;
    }

    /// True if the move played is proved to fail, and no question about a later turn was left unanswered.
    bool closes_with(const Move& move, int turns) {
        return !in_doubt_ && solver_.prove(move.before, move.action, turns) == Proof::refuted;
    }

private:
    Solver solver_;
    Goal goal_;
    std::int64_t nodes_;
    bool in_doubt_ = false;
};

} // namespace

Task to_live(Task proved, int turn, int turns) {
    return proved.goal == Goal::escape
               ? Task{Goal::survive, std::min(turns - turn + turns_past_death, longest_survival)}
               : proved;
}

std::optional<LastChance> find_last_chance(const History& history, const WorkControl& control) {
    BudgetedSolver escape{Goal::escape, 200'000, 1'000'000, control};
    BudgetedSolver survival{Goal::survive, 800'000, 3'000'000, control};
    const int earliest = std::max(history.first_on_map(history.turns() - 1), history.turns() - furthest_back);
    for (int turn = history.turns() - 1; turn >= earliest && !control.cancelled; --turn) {
        const Move& move = history.on(turn);
        const Position& position = move.before;
        // An escape is tried in 1 or 2 turns, which a spell may allow, and then from the walking distance up.
        const int walk = position.steps_to_exit(position.player.at).value_or(longest_proof);
        const int to_outlive = history.turns() - turn + turns_past_death;
        std::optional<LastChance> chance;
        for (int turns = 1; turns <= std::min(walk + 2, longest_escape) && !chance; ++turns)
            chance = turns <= 2 || turns >= walk ? escape.chance_in(move, turn, turns) : std::nullopt;
        if (!chance && to_outlive <= longest_survival)
            chance = survival.chance_in(move, turn, to_outlive);
        if (chance) {
            chance->surely_last = to_outlive <= longest_survival && survival.closes_with(move, to_outlive);
            return chance;
        }
    }
    return std::nullopt;
}

} // namespace brough::coach
