#include "brough/mine/main_line.hpp"

#include "brough/bot/dungeon/danger.hpp"
#include "brough/bot/dungeon/effects.hpp"
#include "brough/bot/dungeon/simple_players.hpp"
#include "brough/core/text.hpp"

#include <cmath>

namespace brough::mine {
namespace {

using namespace dungeon;
using bot::Goal;
using puzzle::Motif;

/// True if it can fail within the turn, or leaves more to do than there is time for.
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
        return walk_length(after.player.at, TileSet::of(after.exit), after.floor) >= task.turns;
    int blows = after.player.power ? -5 : 0;
    for (const Monster& monster : after.monsters)
        blows += monster.hp.rounded_up();
    return after.rules.boons.empty() && blows >= task.turns;
}

bool follower_might_play(const Position& position, Action action) {
    Random ties;
    for (int tries = 0; tries < 24; ++tries)
        if (bot::follow_the_marks(position, ties) == action)
            return true;
    return false;
}

const Monster* target_of(const Step& step) {
    return step.action.is_step() ? step.before.monster_at(step.before.player.at + step.action.direction())
                                 : nullptr;
}

std::optional<Motif> motif_of_spells(const MainLine& line) {
    const auto casts = [](const Step& step) { return !step.action.is_step(); };
    const auto cast = std::ranges::find_if(line, casts);
    if (cast == line.end())
        return std::nullopt;
    const auto passes = [&](const Step& step) {
        return casts(step) &&
               std::ranges::all_of(bot::effects_of(step.before, step.action), [](const bot::Effect& effect) {
                   return effect.kind == bot::Effect::Kind::makes_gold ||
                          effect.kind == bot::Effect::Kind::heals_monsters;
               });
    };
    if (std::ranges::any_of(line, passes))
        return Motif::waiting;
    if (std::ranges::count_if(line, casts) > 1)
        return Motif::two_spells;
    if (cast == line.begin())
        return Motif::spell;
    const std::string_view name = cast->before.spell_in(cast->action.slot()).name;
    const bool turned = cast->before.player.facing != line.front().before.player.facing;
    return turned && (name == "bolt" || name == "dash") ? Motif::aiming : Motif::timing;
}

} // namespace

MainLine main_line(const puzzle::Puzzle& puzzle, bot::Solver& solver) {
    MainLine line;
    puzzle::Attempt attempt{puzzle};
    while (!attempt.over()) {
        const Position position = attempt.game().position();
        const auto solutions = solver.solutions(position, attempt.task().turns);
        if (!solutions || solutions->size() != 1)
            return {};
        const Action action = (*solutions)[0];
        const auto decoys = std::ranges::count_if(legal_actions(position), [&](Action other) {
            return other != action && !is_plainly_wrong(position, other, attempt.task());
        });
        attempt.play(action, solver);
        line.push_back({position, action, attempt.game().player_was_hurt(), static_cast<int>(decoys),
                        follower_might_play(position, action)});
    }
    const bool is_an_escape =
        puzzle.task.goal == Goal::survive && attempt.game().position().status == Status::won;
    return attempt.solved() && length(line) == puzzle.task.turns && !is_an_escape ? line : MainLine{};
}

bool punishes_every_error(const puzzle::Puzzle& puzzle) {
    bot::Solver solver{puzzle.task.goal, puzzle::nodes_for_a_move};
    bot::Task task = puzzle.task;
    for (const Step& step : main_line(puzzle, solver)) {
        const auto escapes_punishment = [&](Action action) {
            puzzle::Attempt wrong{{step.before, task}};
            wrong.play(action, solver);
            const Position& after = wrong.game().position();
            const bot::Proof at_once = judge(task, step.before, after, wrong.game().player_was_hurt());
            return (at_once == bot::Proof::unknown ? solver.prove(after, task.turns - 1) : at_once) !=
                   bot::Proof::refuted;
        };
        for (const Action action : legal_actions(step.before))
            if (action != step.action && escapes_punishment(action))
                return false;
        task = task.rest();
    }
    return true;
}

int rating_of(const MainLine& line) {
    double bits = 0;
    int thoughts = 0;
    for (const Step& step : line) {
        const bool goes_on_hitting = &step != line.data() && step.followed && target_of(step) != nullptr &&
                                     target_of((&step)[-1]) != nullptr && (&step)[-1].action == step.action;
        if (goes_on_hitting)
            continue;
        bits += std::log2(1 + step.decoys * (step.followed ? 0.5 : 2));
        ++thoughts;
    }
    return 10 * static_cast<int>(
                    std::lround(40 + 11 * bits + 4 * thoughts + 5 * line.front().before.monsters.size()));
}

Motif motif_of(const MainLine& line, Goal goal) {
    const Position& start = line.front().before;
    const auto spells = motif_of_spells(line);
    if (spells && spells <= Motif::two_spells)
        return *spells;
    if (line.front().hurts &&
        std::ranges::count(bot::danger_marks(start), bot::Danger::safe, &bot::Mark::danger) > 0)
        return Motif::sacrifice;
    if (spells)
        return *spells;
    if (!start.twists().empty())
        return Motif::twist;
    const auto blow = std::ranges::find_if(line, [](const Step& step) { return target_of(step) != nullptr; });
    if (blow == line.end())
        return goal == Goal::escape ? Motif::detour : Motif::distance;
    if (blow == line.begin())
        return Motif::order;
    const bool narrow = (around(blow->before.player.at) & blow->before.floor).size() <= 2;
    return narrow && start.monsters.size() > 1 ? Motif::corridor : Motif::parity;
}

} // namespace brough::mine
