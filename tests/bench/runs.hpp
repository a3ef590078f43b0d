// Plays whole runs and averages their results, for the benchmarks that measure balance.
#pragma once

#include "brough/bot/dungeon/search.hpp"
#include "brough/core/parallel.hpp"
#include "brough/dungeon/game.hpp"

#include <functional>
#include <span>

namespace brough::bench {

/// The network is fitted on seeds from 2^63 up, and the rules were balanced on those up to 30,000 and from
/// 1,000,001.
inline constexpr Seed first_fresh_seed = 50'001;
inline constexpr int most_turns = 1500;

struct Mean {
    double sum = 0;
    int count = 0;

    void add(double value) { sum += value, ++count; }
    double value() const { return sum / std::max(count, 1); }
    double percent() const { return 100 * value(); }
};

using Strategy = std::function<dungeon::Action(const dungeon::Position&, Random&)>;

inline Strategy bot_with(int nodes) {
    return [nodes](const dungeon::Position& position, Random& /*random*/) {
        return bot::suggest(position, nodes);
    };
}

struct Record {
    Seed seed = 0;
    std::vector<dungeon::Action> actions;
    dungeon::Position end;

    bool won() const { return end.status == Status::won; }

    /// Calls `visit` with the position before each action, the action, and the game after it.
    template <typename Visit>
    void replay(Visit visit) const {
        dungeon::Game game{seed, {end.rules.set, end.rules.tier}};
        for (const dungeon::Action action : actions) {
            const dungeon::Position before = game.position();
            game.play(action);
            visit(before, action, game);
        }
    }
};
using Records = std::vector<Record>;

inline Records play_runs(const dungeon::Rules& rules, const Strategy& strategy, int runs, Seed first_seed) {
    Records records(static_cast<std::size_t>(runs));
    in_parallel(runs, [&](int number) {
        Record& record = records[static_cast<std::size_t>(number)];
        record.seed = first_seed + static_cast<Seed>(number);
        dungeon::Game game{record.seed, rules};
        for (Random random{record.seed};
             game.position().status == Status::playing && length(record.actions) < most_turns;)
            game.play(record.actions.emplace_back(strategy(game.position(), random)));
        record.end = game.position();
    });
    return records;
}

template <typename Measure>
Mean mean_over(const Records& records, Measure measure) {
    Mean mean;
    for (const Record& record : records)
        mean.add(std::invoke(measure, record));
    return mean;
}

inline double win_percent(const Records& records) {
    return mean_over(records, &Record::won).percent();
}

/// Returns the command-line argument at an index, or `otherwise` if there is none.
template <typename Number>
Number argument(std::span<char*> arguments, std::size_t index, Number otherwise) {
    return index < arguments.size() ? parse_decimal<Number>(arguments[index]).value() : otherwise;
}

} // namespace brough::bench
