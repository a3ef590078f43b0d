// Measures the bytes that each move sends at 80x24, and how soon Esc and a hang-up are answered.

#include "brough/bot/dungeon/search.hpp"
#include "brough/core/text.hpp"
#include "brough/dungeon/game.hpp"
#include "brough/view/dungeon/beats.hpp"
#include "support/plays.hpp"
#include "support/terminal.hpp"

#include <algorithm>
#include <csignal>
#include <cstdio>

namespace {

using namespace brough;
using namespace brough::test;

constexpr Seed runs = 4;
constexpr std::size_t packet = 1200;
constexpr std::size_t most_for_a_turn = 8192;
constexpr int show_is_over_ms = 400; ///< No frame of a show lasts longer.
constexpr int steps_are_over_ms = 20;
constexpr int keys_are_trusted_ms = 450; ///< No spell can be cast in the first moments of a level.

struct Move {
    std::size_t bytes; ///< This includes every frame of its show.
    bool new_level;
    bool only_steps;
};

void play_as_the_bot(Seed seed, std::vector<Move>& moves) {
    const TempFolder data;
    Terminal terminal{test::brough(data.path(), {"--no-confirm", "--seed", concat(seed)})};
    terminal.expect("save and quit");
    for (dungeon::Game game{seed}; game.position().status == Status::playing;) {
        const dungeon::Action action = bot::suggest(game.position());
        const int level = game.position().level;
        game.play(action);
        const std::size_t before = terminal.output().size();
        terminal.type(keys_for(notation(action)));
        terminal.expect(game.position().status == Status::playing
                            ? concat("turn ", game.standing().turns, ' ')
                            : "new run");
        const bool only_steps = !view::may_have_show(game.events());
        const int silence = only_steps ? steps_are_over_ms : show_is_over_ms;
        while (terminal.pump(game.level_was_dealt() ? keys_are_trusted_ms : silence))
            continue;
        moves.push_back({terminal.output().size() - before, game.position().level != level, only_steps});
    }
}

void report(const char* title, std::vector<Move> moves, std::size_t limit) {
    std::ranges::sort(moves, {}, &Move::bytes);
    const auto fitting = std::ranges::upper_bound(moves, limit, {}, &Move::bytes) - moves.begin();
    std::printf("frames: %zu %s: %zu bytes median, %zu at most; %.1f%% fit %zu\n", moves.size(), title,
                moves[moves.size() / 2].bytes, moves.back().bytes,
                100.0 * static_cast<double>(fitting) / length(moves), limit);
}

void measure_bytes() {
    std::vector<Move> moves;
    for (Seed seed = 1; seed <= runs; ++seed)
        play_as_the_bot(seed, moves);
    report("moves", moves, most_for_a_turn);
    std::erase_if(moves, [](Move move) { return move.new_level; });
    report("of them within a level", moves, most_for_a_turn);
    std::erase_if(moves, [](Move move) { return !move.only_steps; });
    report("of them only steps", moves, packet);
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
    measure_bytes();
    measure_answers();
}
