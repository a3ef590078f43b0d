#include "brough/mine/main_line.hpp"

#include "brough/bot/dungeon/danger.hpp"
#include "brough/bot/dungeon/rivals.hpp"
#include "brough/core/text.hpp"

namespace brough::mine {

using namespace puzzle;
namespace {

using namespace dungeon;
using bot::Goal;

/// True if an action can fail within the turn, or leaves more to do than there is time for.
bool is_plainly_wrong(const Position& position, Action action, bot::Task task) {
    if (task.turns == 1 || bot::danger_of(position, action) >=
                               (task.goal == Goal::clear ? bot::Danger::hurt : bot::Danger::lethal))
        return true;
    if (position.player.spells_held() > (action.is_step() ? 0 : 1) || task.goal == Goal::survive)
        return false;
    Game game{position, 0};
    game.play(action);
    const Position& after = game.position();
    if (task.goal == Goal::escape)
        return after.steps_to_exit(after.player.at) >= task.turns;
    int blows = after.player.power ? -5 : 0;
    for (const Monster& monster : after.monsters)
        blows += monster.hp.rounded_up();
    return after.rules.boons.empty() && blows >= task.turns;
}

Actions choices_of_follower(const Position& position) {
    Actions actions;
    Random ties;
    for (int tries = 0; tries < 24; ++tries)
        if (const Action action = bot::move_of(bot::follower, position, ties);
            std::ranges::count(actions, action) == 0)
            actions.push_back(action);
    return actions;
}

/// Returns a sort key for the rule "cast if you can, else attack, else walk to the exit". That rule plays the
/// action with the smallest key.
std::pair<bot::Danger, int> rank_by_thumb(const Position& position, Action action) {
    const bot::Danger danger = bot::danger_of(position, action);
    if (!action.is_step())
        return {danger, -2};
    const Point tile = tile_of(position, action);
    if (position.monster_at(tile) != nullptr)
        return {danger, -1};
    return {danger, position.steps_to_exit(tile).value_or(bot::longest_proof)};
}

} // namespace

MainLine main_line(const Puzzle& puzzle, bot::Solver& solver) {
    MainLine line;
    Attempt attempt{puzzle};
    for (auto origins = coach::track_origins(puzzle.position); !attempt.over();) {
        const Position position = attempt.game().position();
        const bot::Task task = attempt.task();
        const auto solutions = solver.solutions(position, task.turns);
        if (!solutions || solutions->size() != 1)
            return {};
        const Action action = (*solutions)[0];
        Actions decoys = legal_actions(position);
        decoys.erase_if(
            [&](Action other) { return other == action || is_plainly_wrong(position, other, task); });
        attempt.play(action, solver);
        line.push_back(
            {position, task, action, attempt.game(), origins, decoys, choices_of_follower(position)});
        for (const Event& event : attempt.game().events())
            origins.follow(event);
    }
    const bool is_an_escape =
        puzzle.task.goal == Goal::survive && attempt.game().position().status == Status::won;
    return attempt.solved() && length(line) == puzzle.task.turns && !is_an_escape ? line : MainLine{};
}

Attempt refute(const Step& step, Action wrong, bot::Solver& solver) {
    Attempt attempt{{step.before, step.task}};
    for (attempt.play(wrong, solver); !attempt.over();)
        attempt.play(attempt.best_try(solver), solver);
    return attempt;
}

bool yields_to_rule_of_thumb(const MainLine& line) {
    return std::ranges::all_of(line, [](const Step& step) {
        return std::ranges::none_of(legal_actions(step.before), [&](Action other) {
            return rank_by_thumb(step.before, other) < rank_by_thumb(step.before, step.action);
        });
    });
}

} // namespace brough::mine
