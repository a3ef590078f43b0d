#include "brough/puzzle/attempt.hpp"

#include "brough/bot/dungeon/rivals.hpp"
#include "brough/bot/dungeon/search.hpp"
#include "brough/coach/threats.hpp"

#include <set>

namespace brough::puzzle {
namespace {

using namespace dungeon;
using bot::Proof;

/// After a right move, this many outcomes are compared to find the hardest.
constexpr std::size_t most_compared = 32;

/// Samples the distinct games that an action leads to. It tries seed after seed until new ones stop
/// appearing.
std::vector<Game> games_after(const Game& game, Action action) {
    constexpr Seed most_tries = 4'000;
    constexpr std::size_t most_games = 400;
    std::vector<Game> games;
    std::set<std::uint64_t> seen;
    for (Seed seed = 0, enough = 1; seed < std::min(enough, most_tries) && games.size() < most_games;
         ++seed) {
        Game next{game.position(), seed, game.standing().turns};
        next.play(action);
        if (!seen.insert(bot::fingerprint(next.position(), {})).second)
            continue;
        enough = next.chance() == Chance{seed} ? 0 : seed + 40 * (games.size() + 1);
        games.push_back(std::move(next));
    }
    return games;
}

Actions solutions_of(bot::Solver& solver, const Position& position, int turns) {
    Actions actions = legal_actions(position);
    actions.erase_if([&](Action action) { return solver.prove(position, action, turns) != Proof::proved; });
    return actions;
}

} // namespace

int Attempt::difficulty_of(const Game& outcome, bot::Solver& solver) const {
    const Position& position = outcome.position();
    const int turns = task_.turns - 1;
    if (const Proof result = judge(task_, game_.position(), position, outcome.player_was_hurt());
        result != Proof::unknown)
        return result == Proof::proved ? -position.player.hp.halves : 1000 - position.player.hp.halves;
    if (lost()) { // The sooner that a lost attempt fails, the clearer the lesson.
        int lasts = is_defensive(task_.goal) ? 1 : turns;
        while (lasts <= turns && solver.prove(position, lasts) != Proof::refuted)
            ++lasts;
        return lasts > turns ? 0 : 900 - 16 * lasts - position.player.hp.halves;
    }
    const bool has_slack =
        !is_defensive(task_.goal) && turns > 1 && solver.prove(position, turns - 1) == Proof::proved;
    return (has_slack ? 100 : 200) - solutions_of(solver, position, turns).size();
}

void Attempt::play(Action action, bot::Solver& solver) {
    const Slip this_move{++moves_, describe(game_.position(), action)};
    if (!lost() && solver.prove(game_.position(), action, task_.turns) == Proof::refuted)
        slip_ = this_move;
    const std::vector<Game> games = games_after(game_, action);
    const Game* chosen = &games.front();
    const std::int64_t out_of_time = solver.nodes_used() + 2 * std::int64_t{nodes_for_a_move};
    // After a wrong move, the comparison goes on past `most_compared` until it finds an outcome that fails.
    for (int most = -100, tried = 0; const Game& game : games) {
        if (games.size() == 1 || solver.nodes_used() > out_of_time ||
            (std::cmp_greater_equal(tried++, most_compared) && (!lost() || most > 0)))
            break;
        if (const int measure = difficulty_of(game, solver); measure > most) {
            most = measure;
            chosen = &game;
        }
    }
    result_ = judge(task_, game_.position(), chosen->position(), chosen->player_was_hurt());
    if (result_ == Proof::unknown ? legal_actions(chosen->position()).empty() : lost())
        result_ = Proof::refuted;
    if (!lost() && result_ == Proof::refuted)
        slip_ = this_move;
    game_ = *chosen;
    task_ = task_.rest();
    if (lost() && !over() && !trap_ && !coach::trap_in(game_.position()).empty())
        trap_ = game_.position();
}

Action Attempt::best_try(bot::Solver& solver) const {
    const Position& position = game_.position();
    Actions actions; // The likeliest actions come first.
    for (const bot::Choice& choice : bot::rank_actions(position, 300))
        actions.push_back(choice.action);
    const auto proved_for = [&](int turns) {
        const Action* found = std::ranges::find_if(
            actions, [&](Action action) { return solver.prove(position, action, turns) == Proof::proved; });
        return found == actions.end() ? std::nullopt : std::optional{*found};
    };
    if (is_defensive(task_.goal)) {
        for (int turns = task_.turns; turns > 0; --turns)
            if (const auto action = proved_for(turns))
                return *action;
    } else {
        for (int turns = 1; turns <= std::min(task_.turns + 1, bot::longest_proof); ++turns)
            if (const auto action = proved_for(turns))
                return *action;
    }
    Random ties;
    const Action followed = bot::move_of(bot::follower, position, ties);
    const auto stays = [&](Action action) {
        return !action.is_step() || tile_of(position, action) != position.exit;
    };
    const Action* staying = std::ranges::find_if(actions, stays);
    return task_.goal == bot::Goal::clear && !stays(followed) && staying != actions.end() ? *staying
                                                                                          : followed;
}

bool ended_in_harm(const Attempt& attempt) {
    return attempt.game().position().status == Status::dead ||
           (forbids_harm(attempt.task().goal) && attempt.game().player_was_hurt());
}

TileSet monsters_in_the_way(const Position& position) {
    const auto walk_over = [&](TileSet floor) {
        return walk_length(position.player.at, TileSet::of(position.exit) & floor, floor);
    };
    TileSet blockers;
    for (const Point tile : position.monster_tiles())
        if (walk_over(position.floor - TileSet::of(tile)) != walk_over(position.floor))
            blockers.insert(tile);
    return blockers;
}

} // namespace brough::puzzle
