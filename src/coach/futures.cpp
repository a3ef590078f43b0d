#include "brough/coach/futures.hpp"

#include "brough/bot/dungeon/chances.hpp"
#include "brough/coach/judgement.hpp"

#include <cmath>
#include <numeric>

namespace brough::coach {
namespace {

using namespace dungeon;

void note_turn(Future& future, const Game& game, int level) {
    future.leaves = game.position().level != level || game.position().status == Status::won;
    for (const Event& event : game.events()) {
        future.origins.follow(event);
        if (event.hurts_player()) {
            future.is_hurt = true;
            future.strikers |= future.origins.at(event.source);
        } else if (event.kind == EventKind::death && !future.is_hurt) {
            future.killed |= future.origins.at(event.at);
        } else if (event.kind == EventKind::gold || event.kind == EventKind::hoard) {
            future.takes_gold = true;
        }
    }
}

Future future_after(const Position& position, Action action, int turns, Seed luck) {
    Future future{position, track_origins(position)};
    Game game{position, luck};
    for (int turn = 0; turn < turns && !legal_actions(game.position()).empty(); ++turn) {
        game.play(turn == 0 ? action : bot::reference_rival(position.rules).move(game.position()));
        if (!future.leaves)
            note_turn(future, game, position.level);
    }
    future.end = game.position();
    return future;
}

Trial::Gain gain_in(const std::vector<double>& differences) {
    const double count = length(differences);
    const double mean = std::accumulate(differences.begin(), differences.end(), 0.0) / count;
    const double squares =
        std::inner_product(differences.begin(), differences.end(), differences.begin(), 0.0);
    return {mean, std::sqrt(std::max(squares / count - mean * mean, 0.0) / count)};
}

} // namespace

Futures futures_after(const Position& position, Action action, Sampling sampling) {
    Futures futures;
    futures.reserve(static_cast<std::size_t>(sampling.futures));
    for (Random luck{hash_of(hash(position), sampling.salt)}; length(futures) < sampling.futures;)
        futures.push_back(future_after(position, action, sampling.turns, luck.next()));
    return futures;
}

Trial play_out(const Position& position, Action first, Action second, Sampling sampling) {
    const Futures firsts = futures_after(position, first, sampling);
    const Futures seconds = futures_after(position, second, sampling);
    std::vector<double> chances;
    std::vector<double> gold;
    for (std::size_t index = 0; index < firsts.size(); ++index) {
        const Estimate one = estimate_of({first, bot::chances_in(firsts[index].end)});
        const Estimate other = estimate_of({second, bot::chances_in(seconds[index].end)});
        chances.push_back(other.chance - one.chance);
        gold.push_back(other.gold - one.gold);
    }
    return {gain_in(chances), gain_in(gold)};
}

} // namespace brough::coach
