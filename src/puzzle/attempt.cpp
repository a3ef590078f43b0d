#include "brough/puzzle/attempt.hpp"

#include "brough/bot/dungeon/search.hpp"
#include "brough/bot/dungeon/simple_players.hpp"

#include <set>

namespace brough::puzzle {
namespace {

using namespace dungeon;
using bot::Proof;

/// Among the outcomes of a right move, the hardest of this many is chosen.
constexpr std::size_t most_compared = 32;

/// The games that an action leads to, by seed after seed, until it has long found no new one.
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

int Attempt::stubbornness(const Game& outcome, bot::Solver& solver) const {
    const Position& position = outcome.position();
    const int turns = task_.turns - 1;
    if (const Proof result = judge(task_, game_.position(), position, outcome.player_was_hurt());
        result != Proof::unknown)
        return result == Proof::proved ? -position.player.hp.halves : 1000 - position.player.hp.halves;
    if (lost_) { // the sooner it fails, the better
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
    lost_ = lost_ || solver.prove(game_.position(), action, task_.turns) == Proof::refuted;
    const std::vector<Game> games = games_after(game_, action);
    const Game* chosen = &games.front();
    const std::int64_t out_of_time = solver.nodes_used() + 2 * std::int64_t{nodes_for_a_move};
    // A wrong move must be shown to fail, so then the search goes on until it does.
    for (int most = -100, tried = 0; const Game& game : games) {
        if (games.size() == 1 || solver.nodes_used() > out_of_time ||
            (std::cmp_greater_equal(tried++, most_compared) && (!lost_ || most > 0)))
            break;
        if (const int measure = stubbornness(game, solver); measure > most) {
            most = measure;
            chosen = &game;
        }
    }
    result_ = judge(task_, game_.position(), chosen->position(), chosen->player_was_hurt());
    if (result_ == Proof::unknown ? legal_actions(chosen->position()).empty() : lost_)
        result_ = Proof::refuted;
    lost_ = lost_ || result_ == Proof::refuted;
    game_ = *chosen;
    task_ = task_.rest();
}

Action Attempt::best_try(bot::Solver& solver) const {
    const Position& position = game_.position();
    Actions actions; // the likeliest first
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
    return bot::follow_the_marks(position, ties);
}

} // namespace brough::puzzle
