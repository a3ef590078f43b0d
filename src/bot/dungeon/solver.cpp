// The solver is a depth-first AND-OR search that treats chance as an opponent.
//
// At an OR node (`any_action`) the player needs one action that works. At an AND node (`every_outcome`) that
// action must work for every outcome of chance, which `Outcomes` lists by running the real rules. A
// transposition table holds the positions already decided, including those in the middle of a turn. Actions
// are ordered by a killer-move heuristic, and then by a simple guess. Every cut-off is exact, so the result
// is a proof.

#include "brough/bot/dungeon/solver.hpp"

namespace brough::bot {
namespace {

using namespace dungeon;

/// The solver does not list the outcomes of a part of a turn that has more than this.
constexpr int widest_part = 40'000;
/// A turn that cannot be listed is sampled this many times. A sample can refute it, but never prove it.
constexpr Seed tries_to_refute = 100;

/// Dealing a map takes about as long as this many nodes, and is charged so that nodes stay proportional to
/// time.
constexpr int nodes_for_a_map = 40;

/// True if the exit is too far to walk to in time, and no spell or twist could bring the player there faster.
bool exit_is_out_of_reach(const Position& position, int turns) {
    if (manhattan(position.player.at, position.exit) <= turns || !position.offer.empty() ||
        position.ends_with_guardian() || position.player.spells_held() > 0 ||
        !(position.twists() & position.rules.set->twists.hastening()).empty())
        return false;
    const int per_slot = position.numbers().gold_per_slot;
    const int gold_for_a_spell = per_slot - position.score % per_slot;
    return position.hoard.empty() && gold_for_a_spell > std::min(position.gold.size(), turns - 1);
}

/// True if dealing a new map is sure to complete the task. Monsters do not act on a new map's first turn, so
/// only a twist could then do harm.
bool outlasts_new_map(Task task, const Position& position) {
    return is_defensive(task.goal) && task.turns == 2 &&
           (position.twists() & position.rules.set->twists.harmful()).empty();
}

/// Returns the result of a turn in progress, if it is already decided.
std::optional<Proof> result_so_far(Task task, const Position& before, const Turn& turn) {
    if (turn.finished()) {
        const Proof proof = judge(task, before, turn.position(), turn.progress().player_hurt);
        return proof == Proof::unknown ? std::nullopt : std::optional{proof};
    }
    if (forbids_harm(task.goal) && turn.progress().player_hurt)
        return Proof::refuted;
    // The guardian may die as the monsters move, which wins, or opens the exit under a player who is on it.
    if (task == Task{Goal::escape, 1} && !before.ends_with_guardian() &&
        turn.position().player.at != turn.position().exit)
        return Proof::refuted;
    if (task == Task{Goal::survive, 1} && turn.most_harm_to_come() < turn.position().player.hp)
        return Proof::proved;
    if (task == Task{Goal::unhurt, 1} && !turn.most_harm_to_come().any())
        return Proof::proved;
    return std::nullopt;
}

/// Orders actions for the search, lowest first: attacks, steps toward the exit, spells, and then steps onto
/// gold.
int move_order(const Position& position, Action action) {
    if (!action.is_step())
        return 100 + action.slot();
    const Point tile = tile_of(position, action);
    if (tile == position.exit || position.monster_at(tile) != nullptr)
        return 0;
    return position.treasure().contains(tile) ? 200 : position.steps_to_exit(tile).value_or(99);
}

} // namespace

Proof judge(Task task, const Position& before, const Position& after, bool hurt) {
    const bool left = after.status == Status::won || after.level != before.level;
    if (after.status == Status::dead || (forbids_harm(task.goal) && hurt))
        return Proof::refuted;
    if (task.goal == Goal::clear ? after.monsters.empty() : left)
        return Proof::proved;
    if (!left && task.turns > 1)
        return Proof::unknown;
    return is_defensive(task.goal) ? Proof::proved : Proof::refuted;
}

Proof Solver::prove(const Position& position, int turns) {
    limit_ = used_ + allowance_;
    return any_action(position, turns);
}

Proof Solver::prove(const Position& position, Action action, int turns) {
    limit_ = used_ + allowance_;
    return every_outcome(position, action, turns);
}

std::optional<Actions> Solver::solutions(const Position& position, int turns) {
    limit_ = used_ + allowance_;
    Actions solving;
    for (const Action action : legal_actions(position)) {
        const Proof proof = every_outcome(position, action, turns);
        if (proof == Proof::unknown)
            return std::nullopt;
        if (proof == Proof::proved)
            solving.push_back(action);
    }
    return solving;
}

template <typename Work>
Proof Solver::cached(std::uint64_t key, int turns, Work work) {
    const auto hardness = static_cast<unsigned>(is_defensive(goal_) ? turns : longest_proof + 1 - turns);
    if (const auto proof = table_.recall(key, hardness))
        return *proof;
    const Proof proof = work();
    if (proof != Proof::unknown || !spent())
        table_.keep(key, hardness, proof);
    return proof;
}

Proof Solver::any_action(const Position& position, int turns) {
    if (goal_ == Goal::escape && exit_is_out_of_reach(position, turns))
        return Proof::refuted;
    if (turns == 1) // The last turn is quicker to search than to look up.
        return best_of(position, turns);
    return cached(fingerprint(position, {.ended = true}), turns, [&] { return best_of(position, turns); });
}

Proof Solver::best_of(const Position& position, int turns) {
    const int tile = position.player.at.y * board_size.width + position.player.at.x;
    std::optional<Action>& killer = killers_[static_cast<std::size_t>(turns)][static_cast<std::size_t>(tile)];
    Proof best = Proof::refuted;
    for (Actions left = legal_actions(position); !left.empty() && !spent();) {
        const Action action =
            killer && std::ranges::count(left, *killer) > 0
                ? *killer
                : std::ranges::min(left, {}, [&](Action each) { return move_order(position, each); });
        best = std::max(best, every_outcome(position, action, turns));
        if (best == Proof::proved) {
            killer = action;
            return best;
        }
        left.erase_if([&](Action each) { return each == action; });
    }
    return spent() ? Proof::unknown : best;
}

Proof Solver::every_outcome(const Position& position, Action action, int turns) {
    // Most actions that fail do so early, and a shallower search finds that far more cheaply.
    if (is_defensive(goal_) && turns > 2 && every_outcome(position, action, turns - 2) == Proof::refuted)
        return Proof::refuted;
    Outcomes outcomes{position, action, turns == 1 ? Foresight::this_turn : Foresight::later_turns};
    bool listed = true;
    const Proof proof = worst_of(outcomes, position, turns, listed);
    return listed || proof == Proof::refuted ? proof : try_to_refute(position, action, turns);
}

/// Searches an AND node. If it meets outcomes that cannot be listed, it clears `listed` and stops.
Proof Solver::worst_of(Outcomes& outcomes, const Position& before, int turns, bool& listed) {
    const auto go_on = [&] {
        Outcomes sequels{outcomes, Outcomes::then};
        return worst_of(sequels, before, turns, listed);
    };
    Proof worst = Proof::proved;
    while (const Turn* turn = worst == Proof::refuted || !listed ? nullptr : outcomes.next()) {
        if (++used_; spent())
            return Proof::unknown;
        if (const auto proof = result_so_far({goal_, turns}, before, *turn))
            worst = std::min(worst, *proof);
        else if (turn->progress().dealt)
            listed = outlasts_new_map({goal_, turns}, before);
        else if (outcomes.exceed(widest_part))
            listed = false;
        else if (turn->finished())
            worst = std::min(worst, any_action(turn->position(), turns - 1));
        else if (turns > 1 && outcomes.exceed(1)) // Different random moves often reach the same position.
            worst = std::min(worst, cached(fingerprint(turn->position(), turn->progress()), turns, go_on));
        else
            worst = std::min(worst, go_on());
    }
    return listed ? worst : std::min(worst, Proof::unknown);
}

Proof Solver::try_to_refute(const Position& before, Action action, int turns) {
    for (Seed seed = 0; seed < tries_to_refute && !spent(); ++seed, used_ += before.monsters.size() + 1) {
        Position after = before;
        Chance chance{seed};
        Turn turn{after, chance};
        turn.play(action);
        used_ += turn.progress().dealt ? nodes_for_a_map : 0;
        const Proof proof = judge({goal_, turns}, before, after, turn.progress().player_hurt);
        if ((proof == Proof::unknown ? any_action(after, turns - 1) : proof) == Proof::refuted)
            return Proof::refuted;
    }
    return Proof::unknown;
}

} // namespace brough::bot
