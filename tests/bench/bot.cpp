// The bots' strength and speed on classic seeds 1 to 300, what kills them, and the speed of a review.

#include "brough/bot/dungeon/coach.hpp"
#include "brough/bot/player.hpp"
#include "support/process.hpp"

#include <chrono>
#include <cstdio>
#include <map>

namespace {

using namespace brough;
using test::milliseconds_since;
using Clock = std::chrono::steady_clock;

constexpr int games = 300;

void print(const char* title, const std::map<std::string, int>& counts) {
    std::printf("  %s:", title);
    for (const auto& [label, count] : counts)
        std::printf(" %s %d,", label.c_str(), count);
    std::puts("");
}

/// Returns the actions of each game.
std::vector<std::vector<std::string>> measure(journal::Mode mode) {
    std::vector<std::vector<std::string>> played(games);
    std::map<std::string, int> deaths;
    int wins = 0;
    int gold = 0;
    int moves = 0;
    const auto start = Clock::now();
    for (Seed seed = 1; seed <= games; ++seed) {
        journal::AnyGame game{{.mode = mode, .seed = seed}};
        while (game.standing().status == Status::playing)
            game.play(played[seed - 1].emplace_back(bot::next_action(game)));
        const Standing end = game.standing();
        wins += end.status == Status::won ? 1 : 0;
        gold += end.score;
        moves += end.turns;
        if (end.status == Status::dead) {
            ++deaths[end.cause];
            ++deaths[concat("level ", end.stage)];
        }
    }
    std::printf("bot, %s: won %d of %d, mean score %.2f, %.0f turns a run, %.2f ms a move\n",
                concat(name(mode)).c_str(), wins, games, 1.0 * gold / games, 1.0 * moves / games,
                milliseconds_since(start) / moves);
    print("deaths", deaths);
    return played;
}

void measure_review(const std::vector<std::vector<std::string>>& played) {
    int turns = 0;
    const auto start = Clock::now();
    for (Seed seed = 1; seed <= 5; ++seed)
        for (bot::Review review{dungeon::Game{seed}, played[seed - 1]}; !review.done(); ++turns)
            review.judge_next_turn();
    std::printf("review: %.2f s for 200 turns\n", milliseconds_since(start) / turns * 200 / 1000);
}

} // namespace

int main() {
    const auto played = measure(journal::Mode::dungeon);
    measure_review(played);
    measure(journal::Mode::chase);
}
