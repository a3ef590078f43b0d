// Times starting a game and opening a board, with 100 stored runs and with 100,000.

#include "support/plays.hpp"
#include "support/terminal.hpp"

#include <cstdio>

namespace {

using namespace brough;
using namespace brough::test;

double milliseconds_to_show(const Path& data, const Words& arguments) {
    const auto start = std::chrono::steady_clock::now();
    Terminal terminal{test::brough(data, arguments)};
    while (terminal.output().find("2004h") == std::string::npos &&
           terminal.pump(10'000)) // The request for bracketed paste follows the first screen.
        continue;
    return milliseconds_since(start);
}

void fill(const Path& data, int runs) {
    for (int number = 0; number < runs; ++number) {
        journal::Header header = header_for(journal::Mode::dungeon, static_cast<Seed>(number), number,
                                            static_cast<journal::Origin>(number % 3));
        if (header.origin == journal::Origin::daily)
            header.day = journal::day_of(header.started + std::chrono::days{number / 30});
        write(data / "runs" / (header.id + ".brough"), random_journal(header));
    }
    Process rebuild{test::brough(data, {"scores", "--rebuild"}), {}, [] {}};
    while (!eventually([&] { return rebuild.status().has_value(); }))
        continue;
}

} // namespace

int main() {
    const TempFolder parked;
    for (int number = 0; number < 2'000; ++number) {
        const journal::Header header =
            header_for(journal::Mode::dungeon, static_cast<Seed>(number), number, journal::Origin::random);
        write(parked / "runs/" + header.id + ".brough", random_journal(header, 2));
    }
    const auto start = std::chrono::steady_clock::now();
    run(test::brough(parked.path(), {"scores", "--rebuild"}));
    std::printf("store: a rebuild of 2,000 unfinished runs takes %.0f ms\n", milliseconds_since(start));

    const std::array<TempFolder, 2> data;
    fill(data[0].path(), 100);
    fill(data[1].path(), 100'000);
    for (const Words& arguments : {Words{"--seed", "1"}, Words{}, Words{"scores"}}) {
        std::array<std::vector<double>, 2> times;
        for (std::size_t round = 0; round < 102; ++round)
            times[round % 2].push_back(milliseconds_to_show(data[round % 2].path(), arguments));
        for (auto& each : times)
            std::ranges::sort(each);
        std::printf("store: brough %-8s %.2f ms with 100 runs, %.2f ms with 100,000 (x%.2f)\n",
                    join(arguments, " ").c_str(), times[0][25], times[1][25], times[1][25] / times[0][25]);
    }
}
