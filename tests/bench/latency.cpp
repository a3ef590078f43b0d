// Measures how long a player waits at an 80x24 pseudo-terminal, in brough and, if it is installed, in
// NetHack. The two take turns, so that their ratio holds on a noisy machine.

#include "brough/core/error.hpp"
#include "brough/core/text.hpp"
#include "support/terminal.hpp"

#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <map>
#include <thread>

#include <poll.h>
#include <unistd.h>

namespace {

using namespace brough;
using namespace brough::test;
using Clock = std::chrono::steady_clock;
using Figures = std::map<std::string, std::vector<double>>;

constexpr int probes = 11;
constexpr const char* nethack = "/usr/games/nethack-console";

struct Answer {
    double bytes = 0;
    double milliseconds = 0;      ///< This is the time until the last byte arrived.
    double most_milliseconds = 0; ///< This is the time until nine tenths of the bytes had arrived.
};

/// Reads until the program falls quiet. It bypasses the emulator, whose time would count against the program.
Answer drain(const Terminal& terminal, Clock::time_point since, int patience_ms, int quiet_ms) {
    Answer answer;
    std::vector<Answer> steps;
    std::array<char, 65'536> bytes{};
    for (pollfd ready{terminal.descriptor(), POLLIN, 0};
         ::poll(&ready, 1, answer.bytes > 0 ? quiet_ms : patience_ms) > 0;) {
        const ssize_t count = ::read(ready.fd, bytes.data(), bytes.size());
        if (count <= 0)
            break;
        answer = {answer.bytes + static_cast<double>(count), milliseconds_since(since)};
        steps.push_back(answer);
    }
    if (!steps.empty())
        answer.most_milliseconds =
            std::ranges::lower_bound(steps, 0.9 * answer.bytes, {}, &Answer::bytes)->milliseconds;
    return answer;
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

/// Returns false if the program stopped answering, as NetHack does when chance brings up a prompt.
bool probe(const Words& command, std::string_view keys_into_play, Figures& figures) {
    const TempFolder home;
    // The child waits for this moment, so that the fork and the emulator's set-up are not timed.
    const Clock::time_point start = Clock::now() + std::chrono::milliseconds{100};
    Terminal terminal{command, {"HOME=" + home.path().string(), "TERM=xterm-256color"}, {80, 24}, [&] {
                          while (Clock::now() < start)
                              continue;
                      }};
    const Answer first = drain(terminal, start, 20'000, 800);
    for (const char& key : keys_into_play) {
        terminal.type({&key, 1});
        drain(terminal, Clock::now(), 1'500, 400);
    }
    std::vector<double> delays;
    double bytes = 0;
    for (const char& key : std::string_view{"hjklkhljhjklkhljhjklkhlj"}) {
        const Clock::time_point sent = Clock::now();
        terminal.type({&key, 1});
        if (const Answer answer = drain(terminal, sent, 150, 60); answer.bytes > 0) {
            delays.push_back(1000 * answer.milliseconds);
            bytes += answer.bytes;
        }
    }
    if (delays.size() < 4)
        return false;
    drain(terminal, Clock::now(), 500, 60);
    const auto figure = [&](const char* file, const char* label) {
        return static_cast<double>(process_figure(terminal.process().pid(), file, label));
    };
    const double switches = figure("status", "voluntary_ctxt_switches:");
    std::this_thread::sleep_for(std::chrono::seconds{1});
    figures["start, ms"].push_back(first.milliseconds);
    figures["start to 90%, ms"].push_back(first.most_milliseconds);
    figures["key, us"].push_back(median(delays));
    figures["bytes a key"].push_back(bytes / length(delays));
    figures["private memory, KiB"].push_back(figure("smaps_rollup", "Private_Dirty:"));
    figures["wake-ups a second"].push_back(figure("status", "voluntary_ctxt_switches:") - switches);
    terminal.hang_up(); // NetHack needs this to drop its locks.
    std::this_thread::sleep_for(std::chrono::milliseconds{200});
    return true;
}

} // namespace

int main() {
    ::sync(); // The pages of a newly linked program count as private until they are written out.
    const bool has_nethack = std::filesystem::exists(nethack);
    Figures own;
    Figures racing;
    Figures peer;
    for (int round = 0; round < probes; ++round) {
        if (!probe({program(), "--seed", "1", "--rival", "none"}, "", own) ||
            !probe({program(), "--seed", "1"}, "", racing))
            throw Error("brough did not answer its keys");
        for (int tries = 0; has_nethack && tries < 5; ++tries)
            if (probe({nethack, "-X", "-u", concat('p', ::getpid(), round, tries, "-Val-Hum-Fem-Neu")},
                      "   \x1b", peer))
                break;
    }
    std::printf("latency: medians of %d probes, for brough alone, brough in a race%s\n", probes,
                peer.empty() ? "; install nethack-console to compare" : ", and NetHack");
    for (const auto& [label, values] : own) {
        std::printf("  %-20s %8.1f %8.1f", label.c_str(), median(values), median(racing[label]));
        if (!peer.empty())
            std::printf(" %8.1f", median(peer[label]));
        std::puts("");
    }
}
