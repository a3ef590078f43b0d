// Measures the processor time and output of a busy minute of the duel at 80x24, and how often a slow player
// wins.

#include "brough/core/random.hpp"
#include "brough/core/text.hpp"
#include "support/tanks.hpp"
#include "support/terminal.hpp"

#include <cstdio>

int main() {
    using namespace brough;
    using namespace brough::test;
    using namespace std::chrono_literals;
    using Clock = std::chrono::steady_clock;
    constexpr int seconds = 60;
    const TempFolder data;
    Terminal terminal{test::brough(data.path(), {"duel", "--opponent", "hard", "--seed", "1"})};
    terminal.expect("your tank");
    Random random{1};
    std::size_t busiest = 0;
    for (int second = 0; second < seconds; ++second) {
        const std::size_t before = terminal.output().size();
        for (int key = 0; key < 8; ++key) {
            terminal.type(
                terminal.shows("new run")
                    ? "n"
                    : concat(std::string_view{"wwad  "}[static_cast<std::size_t>(random.below(6))]));
            for (const auto end = Clock::now() + 125ms; Clock::now() < end;)
                terminal.pump(5);
        }
        busiest = std::max(busiest, terminal.output().size() - before);
    }
    const auto nanoseconds = static_cast<double>(process_figure(terminal.process().pid(), "schedstat", ""));
    std::printf("duel: %.2f%% of a core, %zu bytes a second, %zu in the busiest second\n",
                nanoseconds / 1e7 / seconds, terminal.output().size() / seconds, busiest);
    for (const bot::Strength strength : {bot::Strength::easy, bot::Strength::normal, bot::Strength::hard}) {
        constexpr Seed matches = 200;
        int wins = 0;
        for (Seed seed = 2001; seed < 2001 + matches; ++seed)
            wins += slow_player_beats(strength, seed) ? 1 : 0;
        std::printf("duel: a slow player wins %d of %d matches against %s\n", wins, static_cast<int>(matches),
                    concat(name(strength)).c_str());
    }
}
