// Times the club page of a host with 10,000 runs, shared among few players and among many.

#include "brough/bot/dungeon/rivals.hpp"
#include "brough/host/referee.hpp"
#include "support/plays.hpp"
#include "support/ssh_host.hpp"

#include <algorithm>
#include <cstdio>

namespace {

using namespace brough;
using namespace brough::test;
using league::Contest;

constexpr int runs = 10'000;

std::string player_numbered(int number, int players) {
    return concat("player", number % players);
}

/// Every run is a rated race, which is the most work for the ladder.
void fill_with_runs(const Path& data, int players) {
    const bot::Rival& rival = bot::rival_numbered(1);
    for (int number = 0; number < runs; ++number) {
        journal::Header header =
            header_for(journal::Mode::dungeon, static_cast<Seed>(number), number, journal::Origin::random);
        header.player = player_numbered(number, players);
        header.rival = rival.name;
        header.computer = {rival.number, rival.rating};
        write(data / "runs" / (header.id + ".brough"), random_journal(header));
    }
    store::Folder{data}.rebuild();
}

/// As many results again are of this month's contests: 20 scheduled races that all entered, up to half of the
/// results, and challenges for the rest.
void fill_with_contests(const Path& data, int players) {
    store::Folder folder{data};
    const host::Referee referee{folder};
    int results = 0;
    const auto hold = [&](Contest::Kind kind, int entrants) {
        Contest contest{.kind = kind, .name = "cup", .opens = folder.now(), .state = Contest::State::played};
        while (length(contest.entrants) < entrants)
            contest.entrants.push_back({folder.player_named(player_numbered(results++, players))});
        contest = referee.create(contest);
        for (int gold = results; const league::Entrant& entrant : contest.entrants)
            referee.table().note_result(
                {{.contest = contest.id, .id = entrant.run}, {.status = Status::dead, .score = ++gold % 31}});
    };
    referee.table().writing([&] {
        for (int race = 0; race < 20; ++race)
            hold(Contest::Kind::scheduled, std::min(players, runs / 2 / 20));
        while (results < runs)
            hold(Contest::Kind::challenge, 2);
    });
}

} // namespace

int main() {
    if (const std::string obstacle = SshHost::obstacle(); !obstacle.empty()) {
        std::printf("club: skipped, because %s\n", obstacle.c_str());
        return 0;
    }
    for (const int players : {20, 1'000}) {
        const TempFolder data;
        fill_with_runs(data.path(), players);
        fill_with_contests(data.path(), players);
        const SshHost host{{}, data.path()};
        const auto visitor = host.visit("ada");
        visitor->expect("playing as ada");
        visitor->type("f");
        std::vector<double> times;
        while (times.size() < 21) {
            visitor->expect("start a live race");
            visitor->pump(500);
            const auto start = std::chrono::steady_clock::now();
            visitor->type("6");
            while (!visitor->shows("Winners") && visitor->pump(10'000))
                continue;
            times.push_back(milliseconds_since(start));
            visitor->expect("Winners");
            visitor->type("\x1b");
        }
        std::ranges::sort(times);
        std::printf("club: with %d players, the page opens in %.0f ms, and at worst %.0f ms\n", players,
                    times[10], times.back());
    }
}
