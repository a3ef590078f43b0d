// Loads a host with real ssh clients on loopback. Each player presses a key a second for a minute, ten of
// them are in reviews, and 20 more clients watch. `host PLAYERS` changes the number of players from 600.
// With the word `race` after it, they all play one scheduled race.

#include "brough/bot/dungeon/rivals.hpp"
#include "brough/dungeon/game.hpp"
#include "brough/journal/reader.hpp"
#include "brough/store/folder.hpp"
#include "support/plays.hpp"
#include "support/ssh_host.hpp"

#include <cstdio>
#include <deque>
#include <map>
#include <thread>
#include <utility>

#include <fcntl.h>
#include <sys/epoll.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

namespace {

using namespace brough;
using namespace brough::test;
using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr int reviewers = 10;
constexpr int watchers = 20;

journal::AnyGame start(const GameSeed& seed) {
    return journal::AnyGame{{.seed = seed}};
}

/// A visitor who plays legal moves at random, keeps its own copy of the game, and retries on dying. In a race
/// it has only one run, so it plays as a rival would.
struct Visitor {
    std::unique_ptr<Terminal> terminal;
    Seed seed;
    bool races;
    journal::AnyGame game = start(seed);
    Clock::time_point due{};
    std::optional<Clock::time_point> sent{};
    int moves = 0;
    int finished = 0;

    void press(Random& random) {
        std::string key = "r";
        if (game.standing().status == Status::playing) {
            key = races
                      ? dungeon::notation(move_of(bot::follower, game.as<dungeon::Game>().position(), random))
                      : random_action(game, random);
            game.play(key);
            key = keys_for(key);
            ++moves;
            finished += game.standing().status != Status::playing ? 1 : 0;
        } else {
            game = start(seed);
        }
        sent = Clock::now();
        due += 1s;
        terminal->type(key);
    }
};

/// Sums a figure over a process and all its descendants.
long long sum_under(pid_t root, const char* file, const char* label) {
    std::multimap<pid_t, pid_t> children;
    std::map<pid_t, long long> figures;
    for (const std::string& entry : store::list_folder("/proc")) {
        try {
            if (const auto pid = parse_decimal<pid_t>(entry)) {
                children.emplace(static_cast<pid_t>(process_figure(*pid, "status", "PPid:")), *pid);
                figures[*pid] = process_figure(*pid, file, label);
            }
        } catch (const std::exception&) {
            continue; // The process has ended, or belongs to the kernel.
        }
    }
    long long total = 0;
    for (std::vector<pid_t> left{root}; !left.empty();) {
        const pid_t pid = left.back();
        left.pop_back();
        total += figures[pid];
        for (auto [child, end] = children.equal_range(pid); child != end; ++child)
            left.push_back(child->second);
    }
    return total;
}

/// Counts the time of main threads only, which leaves out the reviews.
double seconds_worked_under(pid_t root) {
    return static_cast<double>(sum_under(root, "schedstat", "")) / 1e9;
}

/// When a watcher's run ends it picks another, and when a review is done it is asked for again. Returns true
/// if a review was done.
bool keep_busy(Terminal& terminal, Random& random) {
    terminal.pump();
    const bool reviewed = terminal.shows(" whole run") || terminal.shows(" this turn");
    if (terminal.shows("Choose someone"))
        terminal.type(concat(1 + random.below(9)));
    else if (terminal.shows(": killed by") || reviewed)
        terminal.type("\x1b");
    else if (terminal.shows("replay "))
        terminal.press("v");
    return reviewed;
}

/// Measures how fast visitors can connect, four at a time, from starting ssh to the end of a command.
double connections_a_second(const SshHost& host) {
    constexpr int count = 200;

    std::deque<Process> running;
    const auto begun = Clock::now();
    for (int number = 0; number < count || !running.empty(); ++number) {
        if (number < count)
            running.emplace_back(host.ssh(concat("p", number % 4), {"help"}), Words{},
                                 [] { ::dup2(::open("/dev/null", O_WRONLY | O_CLOEXEC), STDOUT_FILENO); });
        if (running.size() == 4 || number >= count) {
            running.front().wait();
            running.pop_front();
        }
    }
    return 1000 * count / milliseconds_since(begun);
}

struct Minute {
    std::vector<double> delays; ///< The milliseconds from each key to its frame, in rising order.
    int reviews = 0;
};

Minute play_a_minute(std::vector<Visitor>& visitors, std::vector<std::unique_ptr<Terminal>>& audience) {
    Random random{1};
    const store::Descriptor terminals{::epoll_create1(EPOLL_CLOEXEC)};
    for (Visitor& visitor : visitors) {
        visitor.due = Clock::now() + 1ms * random.below(1000);
        epoll_event wanted{EPOLLIN, {.ptr = &visitor}};
        ::epoll_ctl(terminals.get(), EPOLL_CTL_ADD, visitor.terminal->descriptor(), &wanted);
    }
    std::vector<double> delays;
    int reviews = 0;
    std::vector<epoll_event> ready(visitors.size());
    const auto end = Clock::now() + 60s;
    for (auto now = Clock::now(), next_glance = now; now < end + 2s; now = Clock::now()) {
        const int count = std::max(::epoll_wait(terminals.get(), ready.data(), length(ready), 1), 0);
        for (const epoll_event& event : std::span{ready}.first(static_cast<std::size_t>(count))) {
            Visitor& visitor = *static_cast<Visitor*>(event.data.ptr);
            if (visitor.terminal->pump() && visitor.sent &&
                visitor.terminal->shows(concat("turn ", visitor.game.standing().turns, ' ')))
                delays.push_back(milliseconds_since(std::exchange(visitor.sent, std::nullopt).value()));
        }
        for (Visitor& visitor : visitors)
            if (!visitor.sent && visitor.due <= now && visitor.due < end &&
                (!visitor.races || visitor.game.standing().status == Status::playing))
                visitor.press(random);
        if (next_glance <= now) {
            for (const auto& watcher : audience)
                reviews += static_cast<int>(keep_busy(*watcher, random));
            next_glance += 500ms;
        }
    }
    std::ranges::sort(delays);
    return {delays, reviews};
}

/// Takes every visitor from the menu into a scheduled race.
void start_race(const SshHost& host, std::vector<Visitor>& visitors) {
    store::Folder folder{host.data()};
    const GameSeed seed =
        store::ContestTable{folder.kept()}.open(league::Contest::Kind::scheduled).at(0).seed;
    for (const char* prompt : {"a race, ", "start your run"}) {
        for (const Visitor& visitor : visitors)
            visitor.terminal->expect(prompt);
        std::this_thread::sleep_for(1s); // A key that comes at once would be taken for one typed ahead.
        for (const Visitor& visitor : visitors)
            visitor.terminal->press("\r");
    }
    for (Visitor& visitor : visitors)
        visitor.game = start(seed);
}

} // namespace

int main(int argc, char** argv) {
    const bool races = argc > 2;
    const int players = argc > 1 ? parse_decimal<int>(argv[1]).value() : 600;
    rlimit files{};
    ::getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max;
    ::setrlimit(RLIMIT_NOFILE, &files);
    if (const std::string obstacle = SshHost::obstacle(); !obstacle.empty())
        return std::printf("host: skipped: %s\n", obstacle.c_str()) < 0 ? 1 : 0;
    const SshHost host{
        {"--max-players", concat(players + watchers), "--max-per-address", concat(players + watchers)}};
    std::printf("host: %.0f visitors a second can connect\n", connections_a_second(host));
    if (races)
        host.operate({"host", "race", "add", "cup", "--at", "now", "--for", "1h"});
    constexpr Seed at_a_time = 8;
    const auto greet = [](const Visitor& visitor) {
        visitor.terminal->expect("Name:");
        visitor.terminal->type(concat("p", visitor.seed, '\r'));
    };
    std::vector<Visitor> visitors;
    for (Seed seed = 0; std::cmp_less(seed, players - reviewers); ++seed) {
        write(options_file(host.data(), concat("p", seed)), "confirm = false\n");
        ::chmod((host.data() / "players").c_str(), 0755);
        visitors.push_back(
            {std::make_unique<Terminal>(host.ssh(
                 concat("p", seed), races ? Words{"-t"} : Words{"-t", "--", "--seed", concat(seed)})),
             seed, races});
        if (seed >= at_a_time)
            greet(visitors[seed - at_a_time]);
    }
    std::for_each(visitors.end() - at_a_time, visitors.end(), greet);
    if (races)
        start_race(host, visitors);
    for (const Visitor& visitor : visitors)
        visitor.terminal->expect("turn 0 ");
    std::vector<std::unique_ptr<Terminal>> audience;
    for (int number = 0; number < watchers; ++number)
        audience.emplace_back(host.visit(concat("w", number), {"watch"}))->expect("who is playing");
    const std::string reviewed = read("tests/golden/dungeon-won.brough");
    write(store::Layout{host.data()}.journal(journal::read_header(reviewed).id), reviewed);
    for (int number = 0; number < reviewers; ++number)
        audience.emplace_back(host.visit(concat("r", number), {"replay", journal::read_header(reviewed).id}))
            ->expect("replay ");

    const double host_before = seconds_worked_under(host.pid());
    const double all_before = seconds_worked_under(::getpid());
    const auto [delays, reviews] = play_a_minute(visitors, audience);
    const double host_work = seconds_worked_under(host.pid()) - host_before;
    const double client_work = seconds_worked_under(::getpid()) - all_before - host_work;
    const long long memory = sum_under(host.pid(), "smaps_rollup", "Pss:");
    int moves = 0;
    int finished = 0;
    int unanswered = 0;
    for (const Visitor& visitor : visitors) {
        moves += visitor.moves;
        finished += visitor.finished;
        unanswered += visitor.sent ? 1 : 0;
    }
    int recorded = -length(journal::read_run(reviewed).actions());
    for (const std::string& file : journals_in(host.data()))
        recorded += length(journal::read_run(read(file)).actions());
    const int scored = length(store::Folder{host.data()}.all_runs());
    std::printf("host: %d of %d moves recorded, %d of %d runs scored, %d keys unanswered, %d reviews\n",
                recorded, moves, scored, finished, unanswered, reviews);
    std::printf("host: key to frame %.1f ms median, %.1f ms at the 99th percentile, %.1f ms at worst; %.2f "
                "MB a visitor\n",
                delays[delays.size() / 2], delays[delays.size() * 99 / 100], delays.back(),
                static_cast<double>(memory) * 1024 / 1e6 / (players + watchers));
    std::printf("host: keys took %.2f cores on the host, and %.2f in the clients\n", host_work / 60,
                client_work / 60);
    std::fflush(stdout);
    return recorded == moves && scored == finished && unanswered == 0 ? 0 : 1;
}
