// Measures the strength and speed of the chase's bot.

#include "brough/bot/player.hpp"
#include "support/process.hpp"

#include <chrono>
#include <cstdio>

int main() {
    using namespace brough;
    constexpr int games = 300;
    int wins = 0;
    int gold = 0;
    int moves = 0;
    const auto start = std::chrono::steady_clock::now();
    for (Seed seed = 1; seed <= games; ++seed) {
        journal::AnyGame game{{.mode = journal::Mode::chase, .seed = seed}};
        while (game.standing().status == Status::playing)
            game.play(bot::next_action(game));
        const Standing end = game.standing();
        wins += end.status == Status::won ? 1 : 0;
        gold += end.score;
        moves += end.turns;
    }
    std::printf("chase: won %d of %d, mean score %.2f, %.2f ms a move\n", wins, games, 1.0 * gold / games,
                test::milliseconds_since(start) / moves);
}
