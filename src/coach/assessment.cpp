#include "brough/coach/assessment.hpp"

#include <algorithm>
#include <cmath>

namespace brough::coach {
namespace {

using namespace dungeon;

constexpr double least_slip = 0.03;
constexpr std::size_t turns_to_a_blow = 3; ///< A move answers for the blows of its own turn and the next two.
constexpr int turns_to_a_death = 8;

Health harm_on(std::span<const Move> moves, std::size_t index, const Game& end) {
    const Position& after = index + 1 < moves.size() ? moves[index + 1].before : end.position();
    const Position& before = moves[index].before;
    const bool is_same_map = after.level == before.level && after.exit == before.exit;
    return is_same_map && after.player.hp < before.player.hp ? before.player.hp - after.player.hp : 0_hp;
}

bool is_hurt_soon(std::span<const Move> moves, std::size_t index, const Game& end) {
    for (std::size_t later = index; later < std::min(index + turns_to_a_blow, moves.size()); ++later)
        if (harm_on(moves, later, end).any())
            return true;
    return false;
}

/// Seeks a task that `best` is proved to achieve, so that the drill agrees with the review.
std::optional<bot::Task> drill_for(const Move& move, Action best, const WorkControl& control) {
    constexpr int nodes = 20'000;
    for (const bot::Goal goal : {bot::Goal::unhurt, bot::Goal::survive}) {
        bot::Solver solver{goal, nodes, &control};
        for (const int turns : {3, 4, 2})
            if (solver.prove(move.before, move.action, turns) == bot::Proof::refuted &&
                solver.prove(move.before, best, turns) == bot::Proof::proved)
                return bot::Task{goal, turns};
    }
    return std::nullopt;
}

std::optional<Slip> parse_slip(std::string_view text) {
    const std::vector<std::string_view> words = split(text, ' ');
    if (words.size() != 5)
        return std::nullopt;
    const auto turn = parse_decimal<int>(words[0]);
    const auto habit = named<Habit>(words[1]);
    const auto cost = parse_decimal<int>(words[2]);
    const auto goal = named<bot::Goal>(words[3]);
    const int turns = std::min(parse_decimal<int>(words[4]).value_or(0), bot::longest_proof);
    if (!turn || !habit || !cost)
        return std::nullopt;
    return Slip{*turn, *habit, *cost,
                goal && turns > 0 ? std::optional{bot::Task{*goal, turns}} : std::nullopt};
}

} // namespace

int Assessment::cost_of(Habit habit) const {
    int cost = 0;
    for (const Slip& slip : slips)
        cost += slip.habit == habit ? slip.cost : 0;
    return cost;
}

Assessment assess(std::span<const Move> moves, std::span<const Verdict> verdicts, const Game& end) {
    Assessment assessment;
    const int first_turn = end.standing().turns - length(moves);
    double kept = 0;
    int worst_at_the_end = 0;
    for (std::size_t index = 0; index < moves.size(); ++index) {
        const Verdict& verdict = verdicts[index];
        kept += verdict.accuracy.value_or(0);
        assessment.choices += verdict.accuracy ? 1 : 0;
        const auto habit = verdict.chance_lost() < least_slip
                               ? std::nullopt
                               : habit_behind(moves[index], verdict, is_hurt_soon(moves, index, end));
        if (!habit)
            continue;
        const Slip& slip =
            assessment.slips.emplace_back(Slip{first_turn + static_cast<int>(index), *habit,
                                               static_cast<int>(std::lround(100 * verdict.chance_lost()))});
        if (end.position().status == Status::dead && end.standing().turns - slip.turn <= turns_to_a_death &&
            slip.cost > worst_at_the_end) {
            worst_at_the_end = slip.cost;
            assessment.fatal = habit;
        }
    }
    if (assessment.choices > 0)
        assessment.accuracy = static_cast<int>(std::lround(1000 * kept / assessment.choices));
    return assessment;
}

Waste waste_in(std::span<const Move> moves, std::span<const Verdict> verdicts, const Game& end) {
    Waste waste;
    for (std::size_t index = 0, blamed_until = 0; index < moves.size(); ++index) {
        const Verdict& verdict = verdicts[index];
        const Position& position = moves[index].before;
        if (verdict.chance_lost() >= least_slip && position.offer.empty())
            blamed_until = index + turns_to_a_blow;
        if (index < blamed_until)
            waste.health = waste.health + harm_on(moves, index, end);
        // Gold is lost for good only when the level is left. Until then a wrong step can be taken back.
        const bool leaves = tile_of(position, moves[index].action) == position.exit;
        if (leaves)
            waste.gold += std::max(verdict.gold_lost(), 0.0);
    }
    return waste;
}

Assessment assess(Game start, std::span<const std::string> actions, const WorkControl& control) {
    const std::vector<Move> moves = moves_of(start, actions, longest_review);
    std::vector<Verdict> verdicts(moves.size());
    in_parallel(
        length(moves),
        [&](int number) {
            if (const auto index = static_cast<std::size_t>(number); !control.cancelled)
                verdicts[index] = judge_move(moves[index]);
        },
        control.cores);
    Assessment assessment = assess(moves, verdicts, start);
    for (const Habit habit : habits) {
        const auto worst = std::ranges::max_element(
            assessment.slips, {}, [&](const Slip& slip) { return slip.habit == habit ? slip.cost : 0; });
        if (worst == assessment.slips.end() || worst->habit != habit || habit == Habit::boons)
            continue;
        const int from_end = worst->turn - length(actions);
        worst->task = drill_for(moves.end()[from_end], verdicts.end()[from_end].best.action, control);
    }
    return assessment;
}

std::string to_text(const Assessment& assessment) {
    std::string text = concat(assessment.accuracy, ',', assessment.choices, ',',
                              assessment.fatal ? name(*assessment.fatal) : "-");
    for (const auto& [turn, habit, cost, task] : assessment.slips)
        text += concat(',', turn, ' ', name(habit), ' ', cost, ' ',
                       task ? concat(name(task->goal), ' ', task->turns) : "- -");
    return text;
}

std::optional<Assessment> parse_assessment(std::string_view text) {
    const std::vector<std::string_view> parts = split(text, ',');
    if (parts.size() < 3)
        return std::nullopt;
    Assessment assessment{parse_decimal<int>(parts[0]).value_or(0),
                          parse_decimal<int>(parts[1]).value_or(0),
                          {},
                          named<Habit>(parts[2])};
    for (const std::string_view part : std::span{parts}.subspan(3))
        if (const auto slip = parse_slip(part))
            assessment.slips.push_back(*slip);
    return to_text(assessment) == text ? std::optional{assessment} : std::nullopt;
}

} // namespace brough::coach
