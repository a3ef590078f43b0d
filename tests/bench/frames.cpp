// Measures the bytes that each move sends at 80x24, how far a slow link falls behind, and how soon Esc and a
// hang-up are answered.

#include "brough/bot/dungeon/search.hpp"
#include "brough/core/text.hpp"
#include "brough/dungeon/game.hpp"
#include "brough/journal/reader.hpp"
#include "brough/view/dungeon/beats.hpp"
#include "support/plays.hpp"
#include "support/terminal.hpp"

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <filesystem>

namespace {

using namespace brough;
using namespace brough::test;
using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr Seed runs = 4;
constexpr int gauntlet_tier = 5;
constexpr std::size_t packet = 1200;
constexpr std::size_t most_for_a_turn = 8192;
constexpr int show_is_over_ms = 400; ///< No frame of a show lasts longer.
constexpr int steps_are_over_ms = 20;

struct Move {
    std::size_t bytes; ///< This includes every frame of its show.
    bool new_level;
    bool only_steps;
};

/// A run that the bot plays through the real program. Tier 0 is the classic dungeon.
class BotsRun {
public:
    BotsRun(int tier, Seed seed, const Words& environment = {})
        : game{seed, dungeon::rules_for(tier)}, terminal{command(tier, seed), environment} {}

    /// Plays the next move. The game ignores a key that may have been typed blind, so the key is pressed
    /// until the journal has it. `wait` is called after each press.
    void move(const std::function<void()>& wait) {
        const dungeon::Action action = bot::suggest(game.position());
        game.play(action);
        for (++moves_; !is_saved(); wait())
            terminal.type(keys_for(notation(action)));
    }

    bool is_saved() const { return saved_moves() >= moves_; }

private:
    Words command(int tier, Seed seed) const {
        Words words{"--no-confirm", "--seed", concat(seed)};
        if (tier > 0)
            words.insert(words.begin(), {"gauntlet", "--tier", concat(tier)});
        return test::brough(data_.path(), words);
    }

    int saved_moves() const {
        std::error_code none_yet;
        for (const auto& file : std::filesystem::directory_iterator{data_.path() / "runs", none_yet})
            return length(journal::read_run(store::read_file(file, journal::largest_journal)).actions());
        return 0;
    }

    TempFolder data_;
    int moves_ = 0;

public:
    dungeon::Game game;
    Terminal terminal;
};

void play_as_the_bot(int tier, Seed seed, std::vector<Move>& moves) {
    BotsRun run{tier, seed};
    run.terminal.expect("save and quit");
    while (run.game.position().status == Status::playing) {
        const int level = run.game.position().level;
        const bool had_offer = !run.game.position().offer.empty();
        const auto only_steps = [&] { return !view::may_have_show(run.game.events()); };
        std::size_t bytes = 0;
        run.move([&] {
            const std::size_t before = run.terminal.output().size();
            run.terminal.pump(show_is_over_ms);
            while (run.terminal.pump(only_steps() ? steps_are_over_ms : show_is_over_ms))
                continue;
            bytes = run.terminal.output().size() - before;
        });
        moves.push_back({bytes, had_offer || run.game.position().level != level, only_steps()});
    }
}

void report(const char* title, std::vector<Move> moves, std::size_t limit) {
    std::ranges::sort(moves, {}, &Move::bytes);
    const auto fitting = std::ranges::upper_bound(moves, limit, {}, &Move::bytes) - moves.begin();
    std::printf("frames: %zu %s: %zu bytes median, %zu at most; %.1f%% fit %zu\n", moves.size(), title,
                moves[moves.size() / 2].bytes, moves.back().bytes,
                100.0 * static_cast<double>(fitting) / length(moves), limit);
}

void measure_bytes(int tier) {
    std::vector<Move> moves;
    for (Seed seed = 1; seed <= runs; ++seed)
        play_as_the_bot(tier, seed, moves);
    report(tier == 0 ? "classic moves" : "gauntlet moves", moves, most_for_a_turn);
    std::erase_if(moves, [](Move move) { return move.new_level; });
    report("of them within a level", moves, most_for_a_turn);
    std::erase_if(moves, [](Move move) { return !move.only_steps; });
    report("of them only steps", moves, packet);
}

/// A link of 56 kbit/s. Like sshd, it takes all output at once and queues it. The terminal at its far end
/// answers the query that ends each frame.
class SlowLink {
public:
    explicit SlowLink(Terminal& terminal) : terminal_(terminal) {}

    void carry_for(Clock::duration time) {
        constexpr auto time_of_a_byte = 8'000'000'000ns / 56'000;
        constexpr std::string_view query = "\x1b[>c";
        for (const auto end = Clock::now() + time; Clock::now() < end;) {
            terminal_.pump(1);
            for (std::size_t at = 0; (at = terminal_.output().find(query, queued_)) != std::string::npos;) {
                const auto bytes = static_cast<int>(at + query.size() - queued_);
                queued_ = at + query.size();
                free_at_ = std::max(free_at_, Clock::now()) + bytes * time_of_a_byte;
                frames_.push_back({Clock::now(), free_at_});
            }
            for (; answered_ < frames_.size() && frames_[answered_].arrives <= Clock::now(); ++answered_)
                terminal_.type("\x1b[>0;1;0c");
        }
    }

    /// Returns how long after a moment the first frame that was drawn since then had wholly arrived.
    Clock::duration lag_after(Clock::time_point moment) const {
        return std::ranges::lower_bound(frames_, moment, {}, &Frame::drawn)->arrives - moment;
    }

private:
    struct Frame {
        Clock::time_point drawn;
        Clock::time_point arrives;
    };

    Terminal& terminal_;
    std::size_t queued_ = 0;
    Clock::time_point free_at_;
    std::vector<Frame> frames_;
    std::size_t answered_ = 0;
};

void measure_lag(int tier, std::chrono::milliseconds pace) {
    BotsRun run{tier, runs + 1, {"SSH_TTY=/dev/tty"}};
    SlowLink link{run.terminal};
    link.carry_for(2s);
    std::vector<Clock::time_point> played_at;
    while (run.game.position().status == Status::playing)
        run.move([&, &pressed = played_at.emplace_back()] {
            pressed = Clock::now();
            link.carry_for(pace);
            if (!run.is_saved()) // After a wound, the game takes a quickly repeated key for a held one.
                link.carry_for(1s);
        });
    link.carry_for(3s);
    std::vector<long long> lags;
    lags.reserve(played_at.size());
    for (const Clock::time_point moment : played_at)
        lags.push_back(link.lag_after(moment) / 1ms);
    std::ranges::sort(lags);
    std::printf("frames: tier %d at 56 kbit/s, a key each %d ms: %lld ms behind median, %lld at most; "
                "%td of %zu moves over 1 s\n",
                tier, static_cast<int>(pace.count()), lags[lags.size() / 2], lags.back(),
                lags.end() - std::ranges::upper_bound(lags, 1000), lags.size());
}

template <typename Step>
double milliseconds_for(Step step) {
    const auto start = std::chrono::steady_clock::now();
    step();
    return milliseconds_since(start);
}

void measure_answers() {
    double escape = 0;
    double hang_up = 0;
    for (int round = 0; round < 20; ++round) {
        const TempFolder data;
        Terminal terminal{
            test::brough(data.path(), {"--seed", "1"}), {}, {80, 24}, [] { std::signal(SIGHUP, SIG_IGN); }};
        terminal.expect("turn 0 ");
        terminal.type("x");
        terminal.expect("looking");
        escape = std::max(escape, milliseconds_for([&] {
                              terminal.type("\x1b");
                              terminal.expect("x look");
                          }));
        hang_up = std::max(hang_up, milliseconds_for([&] {
                               terminal.hang_up();
                               terminal.process().wait();
                           }));
    }
    std::printf("frames: at worst %.0f ms to answer Esc, and %.0f ms to end after a hang-up\n", escape,
                hang_up);
}

} // namespace

int main() {
    for (const int tier : {0, gauntlet_tier}) {
        measure_bytes(tier);
        for (const auto pace : {333ms, 100ms})
            measure_lag(tier, pace);
    }
    measure_answers();
}
