// Measures how often four players win the classic dungeon and each tier of the gauntlet. `balance RUNS SEED
// RULES` changes the bot's runs on each tier, the first seed and the gauntlet's version.

#include "bench/runs.hpp"
#include "bench/thinker.hpp"
#include "brough/bot/dungeon/rivals.hpp"

#include <cmath>
#include <cstdio>
#include <ctime>
#include <map>

namespace {

using namespace brough;
using namespace brough::bench;
using namespace brough::dungeon;

/// The other three players are much quicker than the full bot, so they play this many times as many runs.
constexpr int quick_multiple = 10;

/// Prints how many of the runs that meet each guardian are lost on its level.
void print_guardians(const Records& records) {
    std::map<std::string, Mean> lost;
    for (const Record& record : records)
        if (const Position& end = record.end; end.level == last_level && end.rules.guardian)
            lost[concat(end.name_of(*end.rules.guardian, true))].add(record.won() ? 0 : 1);
    std::printf("The thinker's losses on tier 1, of the runs that meet each guardian:");
    for (const auto& [name, mean] : lost)
        std::printf(" %s %.1f%% (%d)", name.c_str(), mean.percent(), mean.count);
    std::puts("");
}

int turns_to_win(const Records& records, std::size_t percentile) {
    std::vector<int> turns;
    for (const Record& record : records)
        if (record.won())
            turns.push_back(length(record.actions));
    std::ranges::sort(turns);
    return turns.empty() ? 0 : turns[(turns.size() - 1) * percentile / 100];
}

/// Returns the percentage of the deaths that came on each level.
std::string deaths_by_level(const Records& records) {
    std::string text;
    for (int level = 1; level <= last_level; ++level) {
        Mean here;
        for (const Record& record : records)
            if (record.end.status == Status::dead)
                here.add(record.end.level == level ? 1 : 0);
        text += pad_left(concat(std::lround(here.percent())), 3);
    }
    return text;
}

} // namespace

int main(int argc, char** argv) {
    const std::span arguments{argv, static_cast<std::size_t>(argc)};
    const int runs = argument(arguments, 1, 150);
    const Seed seed = argument(arguments, 2, first_fresh_seed);
    const int version = argument(arguments, 3, newest_rules(1));
    std::printf("balance: %d and %d runs a tier from seed %s\n", runs, quick_multiple * runs,
                concat(seed).c_str());
    std::puts("tier rusher thinker bot100    bot  score median   95% ms/move stalls  thinker's deaths");
    Calibration calibration;
    for (int tier = 0; tier <= last_tier; ++tier) {
        const Rules rules = rules_for(tier, tier == 0 ? 1 : version);
        const auto quickly = [&](const Strategy& strategy) {
            return play_runs(rules, strategy, quick_multiple * runs, seed);
        };
        const std::clock_t start = std::clock();
        const Records bots = play_runs(rules, bot_with(bot::usual_nodes), runs, seed);
        const double milliseconds = 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
        const Records thinkers = quickly(bench::think_one_turn_ahead);
        std::printf(
            "%4d %6.1f %7.1f %6.1f %6.1f %6.1f %6d %5d %7.2f %6.0f %s\n", tier,
            win_percent(quickly(in_style(bot::rusher))), win_percent(thinkers),
            win_percent(quickly(bot_with(100))), win_percent(bots),
            mean_over(bots, [](const Record& record) { return record.end.score; }).value(),
            turns_to_win(bots, 50), turns_to_win(bots, 95),
            milliseconds / mean_over(bots, [](const Record& record) { return length(record.actions); }).sum,
            mean_over(bots, [](const Record& record) { return record.end.status == Status::playing; }).sum,
            deaths_by_level(thinkers).c_str());
        std::fflush(stdout);
        // Each estimate takes a search, so only every tenth turn is used.
        calibration.add(bots, 10,
                        [](const Position& position) { return bot::rank_actions(position)[0].outlook.win; });
    }
    calibration.print();
    print_guardians(play_runs(rules_for(1, version), think_one_turn_ahead, 3 * quick_multiple * runs, seed));
}
