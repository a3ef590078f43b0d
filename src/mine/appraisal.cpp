#include "brough/mine/appraisal.hpp"

#include "brough/mine/notes.hpp"

#include <cmath>

namespace brough::mine {
namespace {

using namespace dungeon;
using bot::Goal;
using bot::Proof;

constexpr int fewest_turns = 2;
constexpr int most_turns = 8;
constexpr int nodes_to_find = 8'000;
/// A survivor must be proved able to live this many turns past the end of the puzzle.
constexpr int turns_out_of_danger = 3;

/// Moves a position with no twist and no guardian to the classic rules, which are all that it needs.
Position under_plainest_rules(const Position& position) {
    const bool is_plain = position.twists().empty() && position.guardian() == nullptr;
    return puzzle::under_rules(position, is_plain ? Rules{} : position.rules);
}

/// Returns the positions made by removing one twist, one spell or one monster.
std::vector<Position> simpler_than(const Position& position) {
    std::vector<Position> simpler;
    for (const Twist dropped : position.twists())
        simpler.push_back(without(dropped, position));
    for (int slot = 0; slot < position.player.spells.size(); ++slot) {
        Hand& hand = simpler.emplace_back(position).player.spells;
        hand[slot].reset();
        hand.erase_if([](auto spell) { return !spell; });
    }
    for (const Monster& dropped : position.monsters)
        simpler.emplace_back(position).monsters.erase_if(
            [&](const Monster& each) { return each == dropped; });
    std::ranges::transform(simpler, simpler.begin(), under_plainest_rules);
    return simpler;
}

/// Returns the only action that solves a task. A cast is named by its spell, because slots move as spells go.
std::optional<std::string> only_solution(bot::Solver& solver, const Position& position, int turns) {
    const auto solutions = solver.solutions(position, turns);
    if (!solutions || solutions->size() != 1)
        return std::nullopt;
    const Action action = (*solutions)[0];
    return action.is_step() ? notation(action) : std::string{position.spell_in(action.slot()).name};
}

/// Removes every twist, spell and monster that can go without changing the first move.
Position cut_down(bot::Solver& solver, const Position& position, int turns, const std::string& solution) {
    for (const Position& less : simpler_than(position))
        if (only_solution(solver, less, turns) == solution)
            return cut_down(solver, less, turns, solution);
    return position;
}

int rating_of(const MainLine& line) {
    double bits = 0;
    int thoughts = 0;
    for (const Step* last = nullptr; const Step& step : line) {
        const bool goes_on_hitting = last != nullptr && last->action == step.action && step.is_obvious() &&
                                     last->target() != nullptr && step.target() != nullptr;
        last = &step;
        if (goes_on_hitting)
            continue;
        bits += std::log2(1 + step.decoys.size() * (step.is_obvious() ? 0.5 : 2));
        ++thoughts;
    }
    return 10 * static_cast<int>(
                    std::lround(40 + 11 * bits + 4 * thoughts + 5 * line.front().before.monsters.size()));
}

/// True if the obvious move is wrong while another wrong one tempts, or if two monsters can be attacked.
bool asks_for_thought(const Step& step) {
    const bool picks_a_target =
        step.target() != nullptr && (around(step.before.player.at) & step.before.monster_tiles()).size() > 1;
    return !step.decoys.empty() && (!step.is_obvious() || picks_a_target);
}

/// True if the only spell is cast at once, and the rest plays itself.
bool is_one_cast(const MainLine& line) {
    return !line.front().action.is_step() && line.front().before.player.spells.size() == 1 &&
           std::ranges::all_of(line.begin() + 1, line.end(), &Step::is_obvious);
}

/// True if the solution is too short to have a point, or is mostly obvious blows around one surprise.
bool is_thin(const MainLine& line) {
    const auto obvious_blows = std::ranges::count_if(
        line, [](const Step& step) { return step.target() != nullptr && step.is_obvious(); });
    return line.size() < 3 ||
           (2 * obvious_blows >= length(line) && std::ranges::count_if(line, asks_for_thought) < 2);
}

/// True if the solution only heads for the exit, hitting whatever is in the way, or only runs in one
/// direction.
bool is_a_plain_walk(const MainLine& line) {
    const auto heads_for_the_exit = [](const Step& step) {
        const Position& position = step.before;
        const auto walk = position.steps_to_exit(tile_of(position, step.action));
        return step.task.goal == Goal::escape && walk && walk < position.steps_to_exit(position.player.at);
    };
    const auto runs_on = [&](const Step& step) { return step.walks() && step.action == line.front().action; };
    return std::ranges::all_of(line, heads_for_the_exit) || std::ranges::all_of(line, runs_on);
}

bool is_worth_dealing(const puzzle::Puzzle& puzzle, const MainLine& line, bot::Solver& solver) {
    const bool is_easy = puzzle.rating < easy_rating && puzzle.task.turns <= 3;
    if (puzzle.position.monsters.empty() || yields_to_rule_of_thumb(line) ||
        (!is_easy && (is_one_cast(line) || is_thin(line) || is_a_plain_walk(line) ||
                      std::ranges::none_of(line, asks_for_thought))))
        return false;
    return puzzle.task.goal != Goal::survive ||
           solver.prove(puzzle.position, puzzle.task.turns + turns_out_of_danger) == Proof::proved;
}

/// Like `appraise`, but it leaves out the notes, which take longer.
Appraisal screen(puzzle::Puzzle puzzle) {
    bot::Solver solver{puzzle.task.goal, puzzle::nodes_for_a_move};
    MainLine line = main_line(puzzle, solver);
    puzzle.retired = line.empty() || solver.nodes_used() > puzzle::nodes_for_a_move;
    if (!puzzle.retired) {
        puzzle.rating = puzzle.rating == 0 ? rating_of(line) : puzzle.rating;
        puzzle.retired = !is_worth_dealing(puzzle, line, solver);
    }
    return {std::move(puzzle), std::move(line)};
}

} // namespace

Appraisal appraise(puzzle::Puzzle puzzle) {
    if (const Rules& rules = puzzle.position.rules; rules.set->version < newest_rules(rules.tier)) {
        puzzle.retired = true; // It would teach rules that no run is dealt.
        return {std::move(puzzle), {}};
    }
    Appraisal appraisal = screen(std::move(puzzle));
    if (appraisal.line.empty())
        return appraisal;
    bot::Solver solver{appraisal.puzzle.task.goal, puzzle::nodes_for_a_move};
    appraisal.puzzle.notes = notes_on(appraisal.line, solver);
    appraisal.puzzle.retired =
        appraisal.puzzle.retired || appraisal.puzzle.notes.theme == puzzle::Theme::none;
    return appraisal;
}

std::optional<Appraisal> puzzle_in(const Position& position, Goal goal) {
    bot::Solver solver{goal, nodes_to_find};
    std::optional<Appraisal> longest;
    for (int turns = 1; turns <= most_turns; ++turns) {
        const Proof proof = solver.prove(position, turns);
        if (proof == Proof::unknown || (goal == Goal::survive && proof == Proof::refuted))
            break;
        const auto solution = proof == Proof::proved && turns >= fewest_turns
                                  ? only_solution(solver, position, turns)
                                  : std::nullopt;
        if (solution && !screen({position, {goal, turns}}).puzzle.retired)
            if (Appraisal cut = appraise({cut_down(solver, position, turns, *solution), {goal, turns}});
                !cut.puzzle.retired)
                longest = std::move(cut);
        if (goal != Goal::survive && proof == Proof::proved)
            break;
    }
    return longest;
}

bool punishes_every_error(const MainLine& line) {
    bot::Solver solver{line.front().task.goal, puzzle::nodes_for_a_move};
    return std::ranges::all_of(line, [&](const Step& step) {
        return std::ranges::all_of(legal_actions(step.before), [&](Action action) {
            if (action == step.action)
                return true;
            puzzle::Attempt wrong{{step.before, step.task}};
            wrong.play(action, solver);
            const Position& after = wrong.game().position();
            const Proof at_once = judge(step.task, step.before, after, wrong.game().player_was_hurt());
            return (at_once == Proof::unknown ? solver.prove(after, step.task.turns - 1) : at_once) ==
                   Proof::refuted;
        });
    });
}

} // namespace brough::mine
