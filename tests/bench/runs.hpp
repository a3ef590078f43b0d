// Plays whole runs and averages their results, for the benchmarks that measure balance.
#pragma once

#include "brough/bot/dungeon/rivals.hpp"
#include "brough/bot/dungeon/search.hpp"
#include "brough/core/parallel.hpp"
#include "brough/dungeon/game.hpp"

#include <cmath>
#include <cstdio>
#include <functional>
#include <span>

namespace brough::bench {

/// The networks are fitted on seeds from 2^63 up. The rules and the rivals were balanced on those up to
/// 30,000 and from 1,000,001.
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

inline Strategy in_style(const bot::Style& style) {
    return [style](const dungeon::Position& position, Random& random) {
        return move_of(style, position, random);
    };
}

inline Strategy as_rival(const bot::Rival& rival) {
    return [&rival](const dungeon::Position& position, Random& /*random*/) { return rival.move(position); };
}

struct Record {
    Seed seed = 0;
    std::vector<dungeon::Action> actions;
    dungeon::Position end;

    bool won() const { return end.status == Status::won; }

    dungeon::Game start() const { return dungeon::Game{seed, {end.rules.set, end.rules.tier}}; }

    std::vector<std::string> notations() const {
        std::vector<std::string> texts(actions.size());
        std::ranges::transform(actions, texts.begin(), dungeon::notation);
        return texts;
    }

    /// Calls `visit` with the position before each action, the action, and the game after it.
    template <typename Visit>
    void replay(Visit visit) const {
        dungeon::Game game = start();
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

/// Sorts estimates of the chance to win into ten bins, and compares each bin with its real win rate.
class Calibration {
public:
    void add(const Records& records, int every,
             const std::function<std::int64_t(const dungeon::Position&)>& estimate) {
        std::vector<std::vector<std::int64_t>> estimates(records.size());
        in_parallel(length(records), [&](int number) {
            const auto index = static_cast<std::size_t>(number);
            records[index].replay([&](const dungeon::Position& position, dungeon::Action /*action*/,
                                      const dungeon::Game& game) {
                if (game.standing().turns % every == 0)
                    estimates[index].push_back(estimate(position));
            });
        });
        for (std::size_t index = 0; index < records.size(); ++index) {
            for (const std::int64_t win : estimates[index]) {
                const auto tenth =
                    static_cast<std::size_t>(std::min<std::int64_t>(10 * win / bot::outlook_unit, 9));
                said_[tenth].add(static_cast<double>(win) / bot::outlook_unit);
                came_[tenth].add(records[index].won() ? 1 : 0);
            }
        }
    }

    void print() const {
        Mean gap;
        std::printf("Estimates by tenths, as said/came true (turns):");
        for (std::size_t tenth = 0; tenth < said_.size(); ++tenth) {
            std::printf(" %.0f/%.0f (%d)", said_[tenth].percent(), came_[tenth].percent(),
                        said_[tenth].count);
            gap.add(std::abs(said_[tenth].percent() - came_[tenth].percent()));
        }
        std::printf("\nMean gap of the tenths: %.1f points.\n", gap.value());
    }

private:
    std::array<Mean, 10> said_;
    std::array<Mean, 10> came_;
};

/// Returns the command-line argument at an index, or `otherwise` if there is none.
template <typename Number>
Number argument(std::span<char*> arguments, std::size_t index, Number otherwise) {
    return index < arguments.size() ? parse_decimal<Number>(arguments[index]).value() : otherwise;
}

} // namespace brough::bench
