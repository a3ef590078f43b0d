// Times every command and screen that a user waits for, at home and over ssh, for a player with one stored
// run, with 1,000 and with 10,000. It prints the table of the README beside it. `waits RUNS...` gives other
// numbers of runs.

#include "brough/bot/player.hpp"
#include "brough/journal/code.hpp"
#include "brough/store/folder.hpp"
#include "support/plays.hpp"
#include "support/ssh_host.hpp"

#include <cmath>
#include <cstdio>
#include <map>

namespace {

using namespace brough;
using namespace brough::test;
using Clock = std::chrono::steady_clock;

constexpr int tries = 5;
constexpr Seed first_seed = 900'001;

enum class Where : std::uint8_t { both, home, visitor, at_operator };

struct Wait {
    std::string name;
    std::string
        arguments; ///< RUN stands for the id of a finished run, FILE for its file, and CODE for its code.
    std::string shows =
        {}; ///< The screen has come once it shows this. Without it, the command is run to its end.
    std::string keys = {}; ///< If there are keys, the wait is from the last of them.
    Where where = Where::both;
};

// clang-format off
const std::vector<Wait> waits{
    {"The menu", "", "new run"},
    {"`--seed`", "--seed 424242", "turn 0"},
    {"`gauntlet`", "gauntlet --seed 424242", "Take a boon"},
    {"`daily`", "daily", "turn 0"},
    {"`race`", "race CODE", "turn 0"},
    {"`learn`", "learn", "lesson 1"},
    {"`puzzle`", "puzzle", "puzzle "},
    {"`chase`", "chase --seed 424242", "stride"},
    {"`duel`", "duel --seed 424242", "your tank"},
    {"`scores`", "scores", "Dungeon:"},
    {"`scores NAME`", "scores ada", "ada"},
    {"`replay`", "replay RUN", "replay"},
    {"`review`, once analysed", "review RUN", "Turn "},
    {"`insights`, once analysed", "insights", "Esc close"},
    {"`watch`", "watch", "playing"},
    {"`bot`", "bot --seed 424242", "turn ", "", Where::home},
    {"`club`", "club", "club", "", Where::visitor},
    {"A new run", "", "turn 0", "1"},
    {"A first move", "--seed 424243", "turn 1", "1"},
    {"An ending", "--seed 424244", "You gave up", "1g\fg"},
    {"A rated race's ending", "", "Your rating", "1g\fg"},
    {"Continuing a run", "--seed 424245", "q save and quit", "1mc"},
    {"Looking", "--seed 424242", "looking", "x"},
    {"Help", "", "[keys]", "?"},
    {"Options", "", "theme", "o"},
    {"The gauntlet's tiers", "", "tier 1", "2"},
    {"Today", "", "New ones", "3"},
    {"The race menu", "", "choose a computer", "4"},
    {"Rivals", "", "Moth", "41"},
    {"The puzzle menu", "", "near your rating", "6"},
    {"Puzzle themes", "", "weakest first", "62"},
    {"Side games", "", "keyboard", "8"},
    {"Scores", "", "Dungeon:", "9"},
    {"Leaving a run for the menu", "--seed 424246", "new run", "1m"},
    {"`help` or `--help`", "--help"},
    {"`rivals`", "rivals"},
    {"`scores --json`", "scores --json"},
    {"`scores NAME --json`", "scores ada --json"},
    {"`journal`", "journal RUN"},
    {"`journal --code`", "journal RUN --code"},
    {"`review --json`", "review RUN --json"},
    {"`insights --json`", "insights --json"},
    {"`replay --export`", "replay RUN --export asciicast", "", "", Where::home},
    {"`asciicast`", "asciicast RUN", "", "", Where::visitor},
    {"`verify`", "verify FILE", "", "", Where::home},
    {"`engine`", "engine", "", "", Where::home},
    {"`keys`", "keys", "", "", Where::visitor},
    {"`host who`", "host who", "", "", Where::at_operator},
    {"`host players`", "host players", "", "", Where::at_operator},
    {"`host race list`", "host race list", "", "", Where::at_operator},
    {"`host rename`", "host rename ada ada", "", "", Where::at_operator},
    {"`host strike`", "host strike RUN", "", "", Where::at_operator},
    {"`host unstrike`", "host unstrike RUN", "", "", Where::at_operator},
    {"`scores --rebuild`", "scores --rebuild", "", "", Where::home},
};
// clang-format on

/// A data folder, and the host that serves it if there is one.
struct Place {
    Path data;
    const SshHost* host = nullptr;
    std::map<std::string, std::string> stand_ins{};

    Words words_of(const Wait& wait) const {
        Words words;
        for (const std::string_view word : items_in(wait.arguments, ' ')) {
            const auto found = stand_ins.find(std::string{word});
            words.push_back(found == stand_ins.end() ? std::string{word} : found->second);
        }
        return words;
    }

    Words command_of(const Wait& wait) const {
        Words words = words_of(wait);
        if (host == nullptr)
            return test::brough(data, words);
        words.insert(words.begin(), {wait.shows.empty() ? "-T" : "-t", "--"});
        return host->ssh("ada", words);
    }

    bool has(const Wait& wait) const {
        return wait.where == Where::both || (wait.where == Where::home) == (host == nullptr);
    }
};

/// Stores whole rated races, ten to a day. Mole's runs stand in for the player's, and are raced against
/// Newt's.
void fill(Place& place, int runs, const std::string& player_id) {
    const store::Layout layout{place.data};
    const journal::Moment now = store::Folder{place.data}.now();
    const bot::Rival& newt = bot::rival_numbered(2);
    for (int number = 0; number < runs; ++number) {
        journal::Header header = header_for(journal::Mode::dungeon, first_seed + static_cast<Seed>(number),
                                            number, journal::Origin::random);
        header.player_id = player_id;
        header.started = now - std::chrono::minutes{144} * (runs - number);
        header.rival = newt.name;
        header.computer = {newt.number, newt.rating};
        journal::Run run{header};
        std::string text = to_text(header) + run.add_rival(bot::run_of(newt, header).actions());
        for (const journal::Run own = bot::run_of(bot::rival_numbered(3), header);
             const auto& action : own.actions())
            text += run.play(action);
        write(layout.journal(header.id), text + run.end(header.started + std::chrono::minutes{5}));
        place.stand_ins = {{"RUN", header.id}, {"FILE", layout.journal(header.id)}, {"CODE", code_of(run)}};
    }
}

void run_to_end(const Place& place, const Wait& wait) {
    const Result result = wait.where == Where::at_operator ? place.host->operate(place.words_of(wait))
                                                           : run(place.command_of(wait));
    if (result.status != 0)
        std::fprintf(stderr, "%s failed: %s\n", wait.name.c_str(), result.err.c_str());
}

/// Waits until the screen is still, or for a second if it keeps moving. A key that came sooner would be taken
/// for one typed ahead.
void settle(Terminal& terminal) {
    constexpr int still_ms = 250;
    for (const auto start = Clock::now(); terminal.pump(still_ms) && milliseconds_since(start) < 1'000;)
        continue;
}

double time_once(const Place& place, const Wait& wait) {
    constexpr int patience_ms = 5'000;
    auto start = Clock::now();
    if (wait.shows.empty()) {
        run_to_end(place, wait);
        return milliseconds_since(start);
    }
    Terminal terminal{place.command_of(wait)};
    for (const char& key : wait.keys) {
        if (&key == wait.keys.data())
            terminal.pump(patience_ms);
        settle(terminal);
        start = Clock::now();
        terminal.type({&key, 1});
    }
    while (!terminal.shows(wait.shows)) {
        if (!terminal.pump(patience_ms)) {
            std::fprintf(stderr, "%s never showed \"%s\":\n%s", wait.name.c_str(), wait.shows.c_str(),
                         terminal.screen().c_str());
            return -1;
        }
    }
    const double waited = milliseconds_since(start);
    // A host would take the next visit straight back into an unfinished run.
    settle(terminal);
    if (terminal.shows("c  continue")) {
        terminal.press("c");
        settle(terminal);
    }
    if (terminal.shows("q save and quit")) {
        play_key(terminal, "g", "Press g again");
        terminal.press("g");
        terminal.expect("You gave up");
    }
    return waited;
}

/// Returns each wait's median as a cell of the table.
Words column_for(const Place& place) {
    run_to_end(place, {"rebuild", "scores --rebuild", "", "",
                       place.host == nullptr ? Where::home : Where::at_operator});
    run_to_end(place, {"first review", "review RUN --json"});
    run_to_end(place, {"first insights", "insights --json"});
    Words cells;
    for (const Wait& wait : waits) {
        std::vector<double> times;
        const bool can_be_repeated = wait.arguments.find("strike") == std::string::npos;
        while (place.has(wait) && length(times) < (can_be_repeated ? tries : 1) &&
               (times.empty() || (times[0] > 0 && times[0] < 1'000)))
            times.push_back(time_once(place, wait));
        std::ranges::sort(times);
        cells.push_back(times.empty() ? "" : concat(std::lround(times[times.size() / 2])));
    }
    return cells;
}

} // namespace

int main(int argc, char** argv) {
    std::vector sizes{1, 1'000, 10'000};
    if (argc > 1)
        sizes.clear();
    for (const char* argument : std::span{argv, static_cast<std::size_t>(argc)}.subspan(1))
        sizes.push_back(parse_decimal<int>(argument).value());
    std::vector<Words> columns;
    for (const int runs : sizes) {
        const TempFolder data;
        Place place{data.path()};
        run(test::brough(data.path(), {"--seed", "1"}), "1gg"); // A first move gives the player an id.
        fill(place, runs, store::Folder{data.path()}.player_named("ada").id);
        columns.push_back(column_for(place));
    }
    for (const int runs : SshHost::obstacle().empty() ? sizes : std::vector<int>{}) {
        const SshHost host{{"--max-runs", "20000", "--max-runs-an-hour", "1000"}};
        Place place{host.data(), &host};
        host.visit("ada")->expect("new run");
        fill(place, runs, store::Folder{host.data()}.player_named("ada").id);
        columns.push_back(column_for(place));
    }
    for (std::size_t row = 0; row < waits.size(); ++row) {
        std::printf("| %s |", waits[row].name.c_str());
        for (const Words& column : columns)
            std::printf(" %s |", column[row].c_str());
        std::puts("");
    }
}
