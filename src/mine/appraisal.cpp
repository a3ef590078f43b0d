#include "brough/mine/appraisal.hpp"

#include "brough/core/hash.hpp"
#include "brough/mine/main_line.hpp"

namespace brough::mine {
namespace {

using namespace dungeon;
using bot::Goal;
using bot::Proof;

constexpr int fewest_turns = 2;
constexpr int most_turns = 8;
constexpr int nodes_to_find = 8'000;
/// The position less each of its twists, spells and monsters in turn.
std::vector<Position> simpler_than(const Position& position) {
    std::vector<Position> simpler;
    for (const Twist dropped : position.twists()) {
        Position& less = simpler.emplace_back(position);
        less.rules = position.twists().size() == 1 ? Rules{} : Rules{position.rules.set, position.rules.tier};
        for (const Twist twist : position.twists())
            if (twist != dropped)
                less.rules.add(twist);
    }
    for (int slot = 0; slot < position.player.spells.size(); ++slot) {
        Hand& hand = simpler.emplace_back(position).player.spells;
        hand[slot].reset();
        hand.erase_if([](auto spell) { return !spell; });
    }
    for (const Monster& dropped : position.monsters)
        simpler.emplace_back(position).monsters.erase_if(
            [&](const Monster& each) { return each == dropped; });
    return simpler;
}

/// The one action that solves a task, told apart from others by its spell and not by its slot.
std::optional<std::string> only_solution(bot::Solver& solver, const Position& position, int turns) {
    const auto solutions = solver.solutions(position, turns);
    if (!solutions || solutions->size() != 1)
        return std::nullopt;
    const Action action = (*solutions)[0];
    return action.is_step() ? notation(action) : std::string{position.spell_in(action.slot()).name};
}

/// Takes away whatever can go without changing the first move.
Position cut_down(bot::Solver& solver, const Position& position, int turns, const std::string& solution) {
    for (const Position& less : simpler_than(position))
        if (only_solution(solver, less, turns) == solution)
            return cut_down(solver, less, turns, solution);
    return position;
}

bool is_one_cast(const MainLine& line) {
    return !line.front().action.is_step() && line.front().before.player.spells.size() == 1 &&
           std::ranges::all_of(line.begin() + 1, line.end(), &Step::followed);
}

std::optional<puzzle::Puzzle> appraise(const Position& position, bot::Task task) {
    bot::Solver solver{task.goal, puzzle::nodes_for_a_move};
    puzzle::Puzzle puzzle{position, task};
    const MainLine line = main_line(puzzle, solver);
    // A first move that is the only one not plainly wrong asks for no thought, and nor does an empty board.
    if (line.empty() || line.front().followed || line.front().decoys == 0 || position.monsters.empty() ||
        solver.nodes_used() > puzzle::nodes_for_a_move)
        return std::nullopt;
    puzzle.rating = rating_of(line);
    puzzle.motif = motif_of(line, task.goal);
    // Nor does casting the only spell, at the only monster or just to wait, and then playing the obvious.
    if (is_one_cast(line) && (position.monsters.size() == 1 || puzzle.motif == puzzle::Motif::waiting))
        return std::nullopt;
    return puzzle;
}

} // namespace

std::optional<puzzle::Puzzle> puzzle_in(const Position& position, Goal goal) {
    bot::Solver solver{goal, nodes_to_find};
    std::optional<puzzle::Puzzle> longest;
    for (int turns = 1; turns <= most_turns; ++turns) {
        const Proof proof = solver.prove(position, turns);
        if (proof == Proof::unknown || (goal == Goal::survive && proof == Proof::refuted))
            break;
        const auto solution = proof == Proof::proved && turns >= fewest_turns
                                  ? only_solution(solver, position, turns)
                                  : std::nullopt;
        if (solution && appraise(position, {goal, turns}))
            if (const auto puzzle = appraise(cut_down(solver, position, turns, *solution), {goal, turns}))
                longest = puzzle;
        if (goal != Goal::survive && proof == Proof::proved)
            break;
    }
    return longest;
}

std::uint64_t shape_of(const Position& position) {
    std::uint64_t least = ~std::uint64_t{0};
    for (unsigned symmetry = 0; symmetry < 8; ++symmetry) {
        const auto turned = [&](Point tile) {
            tile = (symmetry & 1U) == 0 ? tile : Point{tile.y, tile.x};
            return Point{(symmetry & 2U) == 0 ? tile.x : board_size.width - 1 - tile.x,
                         (symmetry & 4U) == 0 ? tile.y : board_size.height - 1 - tile.y};
        };
        std::uint64_t sum = hash_of(turned(position.player.at), turned(position.exit));
        for (const Point tile : position.floor)
            sum += hash_of(turned(tile));
        for (const Monster& monster : position.monsters)
            sum += hash_of(turned(monster.at), monster.kind);
        least = std::min(least, sum);
    }
    return least;
}

} // namespace brough::mine
