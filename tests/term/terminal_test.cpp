// These tests run the real program on a pseudo-terminal.

#include "brough/dungeon/game.hpp"
#include "brough/journal/reader.hpp"
#include "brough/store/layout.hpp"
#include "support/catch.hpp"
#include "support/plays.hpp"
#include "support/terminal.hpp"

#include <csignal>
#include <thread>

#include <unistd.h>

using namespace brough;
using namespace brough::test;

namespace {

Words on_seed_of(const TempFolder& data, const journal::Run& run) {
    return test::brough(data.path(), {"--seed", concat(run.header().seed)});
}

/// The keys that lead from the title to each screen, and something that the screen shows.
const std::vector<std::pair<std::string, std::string>> every_screen{
    {"", "new run"},
    {"c", "x look"},
    {"cx", "looking"},
    {"?", "[keys]"},
    {"o", "theme"},
    {"o6", "north or up"},
    {"5", "lesson 1/11"},
    {"81", "stride"},
    {"8", "keyboard"},
    {"83", "your tank"},
    {"9", "Dungeon:"},
    {"9\rp", "paused"},
    {"9v", "whole run"},
    {"x", "playing just now"},
    {"3", "not played"},
    {"41", "Moth"},
    {"7", "To find a habit"},
    {"u1", "Take a boon"},
    {"5\r\r\r\r\r\r\r\rgg", "You gave up"},
};

/// Fills a data folder with a finished run and an unfinished one.
struct LivedIn : TempFolder {
    LivedIn() {
        write(path() / "runs/run-1.brough", random_journal(header_for(journal::Mode::dungeon, 1, 1)));
        write(path() / "runs/run-2.brough", random_journal(header_for(journal::Mode::dungeon, 1, 2), 3));
    }
};

void go_to(Terminal& terminal, const std::pair<std::string, std::string>& screen) {
    terminal.expect("new run");
    for (const char& key : screen.first) {
        terminal.press({&key, 1});
        if (key == 'g')
            terminal.expect("up");
        if (key == 'g' && &key != &screen.first.back())
            terminal.expect("Press g again");
    }
    terminal.expect(screen.second);
}

bool is_in_state(pid_t pid, char state) {
    return read(concat("/proc/", pid, "/stat")).find(concat(") ", state)) != std::string::npos;
}

std::string click(Point at) {
    return concat("\x1b[<0;", at.x + 1, ';', at.y + 1, "M\x1b[<0;", at.x + 1, ';', at.y + 1, 'm');
}

} // namespace

TEST_CASE("a whole game is won, and another lost, on a terminal", "[pty]") {
    const auto [name, headline] = GENERATE(table<std::string, std::string>(
        {{"dungeon-won", "You got out alive."}, {"dungeon-dead", "You died."}}));
    const TempFolder data;
    const journal::Run run = golden(name);
    Terminal terminal{on_seed_of(data, run)};
    play_actions(terminal, run.actions());
    terminal.expect(headline);
    terminal.type("q");
    CHECK(terminal.finish() == 0);
    CHECK(journal::read_run(read(journals_in(data.path()).at(0))).summary().standing ==
          run.summary().standing);
    CHECK(
        std::ranges::none_of(terminal.output(), [](char c) { return static_cast<unsigned char>(c) > 127; }));
}

TEST_CASE("a chase is won, and another lost, on a terminal", "[pty]") {
    const auto [name, headline] =
        GENERATE(table<std::string, std::string>({{"chase-won", "You win!"}, {"chase-dead", "You died."}}));
    const TempFolder data;
    const journal::Run run = golden(name);
    Terminal terminal{
        test::brough(data.path(), {"chase", "--no-confirm", "--seed", concat(run.header().seed)})};
    for (int turn = 0; const std::string& action : run.actions()) {
        terminal.expect(concat("turn ", turn++, ' '));
        terminal.press(keys_for(action) + '\r');
    }
    terminal.expect(headline);
}

TEST_CASE("a duel is resumed, pauses when too small, and is played to its end", "[pty]") {
    // The last round of the golden duel, from just before its countdown ends.
    const TempFolder data;
    const std::string text = read("tests/golden/duel.brough");
    write(data / "runs/duel.brough", text.substr(0, text.size() - 500));
    Terminal terminal{test::brough(data.path(), {})};
    terminal.expect("continue");
    terminal.type("c");
    terminal.expect("Paused");
    terminal.type("w");
    terminal.resize({30, 10});
    terminal.expect("Too small");
    terminal.resize({80, 24});
    terminal.expect("Paused");
    terminal.type("w");
    terminal.expect("The winner");
}

TEST_CASE("it plays under every common TERM, known or not", "[pty]") {
    const std::string type = GENERATE("xterm-256color", "tmux-256color", "screen", "linux", "putty", "vt100",
                                      "xterm-kitty", "xterm-ghostty");
    const TempFolder data;
    Terminal terminal{test::brough(data.path(), {"--seed", known_seed_text}), {"TERM=" + type}};
    terminal.expect("turn 0 ");
    terminal.type("\x1b[D\x1bOD\x1bOtA");
    terminal.expect("turn 4 ");
    terminal.expect("[>]");
    CHECK(eventually([&] {
        return terminal.pump(5), terminal.cursor() == terminal.find("<@") + Point{1, 0};
    }));
}

TEST_CASE("a closed terminal ends the process on every screen, even with SIGHUP ignored", "[pty]") {
    for (const auto& screen : every_screen) {
        const LivedIn data;
        Terminal terminal{test::brough(data.path(), {}), {}, {80, 24}, [] { std::signal(SIGHUP, SIG_IGN); }};
        go_to(terminal, screen);
        terminal.hang_up();
        CHECK(terminal.process().wait() == 0);
    }
}

TEST_CASE("200 quick resizes on every screen crash nothing and spend no turn", "[pty]") {
    Random random{1};
    for (const auto& screen : every_screen) {
        const LivedIn data;
        const std::string before = read(data / "runs/run-2.brough");
        Terminal terminal{test::brough(data.path(), {}), {}, {81, 24}};
        go_to(terminal, screen);
        for (int count = 0; count < 200; ++count) {
            terminal.resize(
                {1 + random.below(count % 2 == 0 ? 300 : 50), 1 + random.below(count % 3 == 0 ? 100 : 20)});
            terminal.pump(1);
        }
        terminal.resize({39, 16});
        terminal.expect("needs 40x16, has 39x16");
        terminal.resize({81, 24});
        terminal.expect(screen.second);
        terminal.type("\x03");
        CHECK(terminal.finish() == 0);
        CHECK(read(data / "runs/run-2.brough") == before);
    }
}

TEST_CASE("waiting for a key, the process sleeps with no timeout", "[pty]") {
    // A race's goal is shown once the work on the rival's run has ended.
    const auto [argument, last_text] =
        GENERATE(table<std::string, std::string>({{"--seed=1", "wins the race"}, {"duel", "quit"}}));
    const TempFolder data;
    Terminal terminal{test::brough(data.path(), {argument})};
    terminal.expect(last_text);
    const pid_t pid = terminal.process().pid();
    REQUIRE(eventually([&] { return is_in_state(pid, 'S'); }));
    const long long switches = process_figure(pid, "status", "voluntary_ctxt_switches:");
    // Nothing should happen, so there is no event to wait for.
    std::this_thread::sleep_for(std::chrono::milliseconds{300});
    CHECK(process_figure(pid, "status", "voluntary_ctxt_switches:") <= switches + 1);
}

TEST_CASE("a rebuild of many runs shows its progress on a terminal, and clears it", "[pty]") {
    const TempFolder data;
    for (int number = 0; number < 250; ++number) {
        const journal::Header header = header_for(journal::Mode::dungeon, 1, number);
        write(store::Layout{data.path()}.journal(header.id), to_text(header));
    }
    Terminal terminal{test::brough(data.path(), {"scores", "--rebuild"})};
    CHECK(terminal.finish() == 0);
    CHECK(terminal.output().find("200 of 250 stored runs read\r") != std::string::npos);
    CHECK((terminal.shows("Rebuilt") && !terminal.shows("runs read")));
}

TEST_CASE("every way out restores the terminal", "[pty]") {
    const auto [key, signal] = GENERATE(table<std::string, int>(
        {{"q", 0}, {"\x03", 0}, {"", SIGTERM}, {"", SIGINT}, {"", SIGHUP}, {"", SIGQUIT}, {"", SIGABRT}}));
    const TempFolder data;
    Terminal terminal{test::brough(data.path(), {"--seed", "1"})};
    terminal.expect("turn 0 ");
    CHECK_FALSE(terminal.mode_is_restored());
    terminal.type(key);
    terminal.process().signal(signal);
    CHECK(terminal.finish() == (signal == SIGABRT ? 128 + SIGABRT : 0));
    CHECK(terminal.mode_is_restored());
    CHECK_FALSE(terminal.shows("turn 0"));
    for (const std::string mode : {"\x1b[?1000", "\x1b[?2004", "\x1b[?1049"})
        CHECK(terminal.output().at(terminal.output().rfind(mode) + mode.size()) == 'l');
}

TEST_CASE("an error is printed after the terminal is restored", "[pty]") {
    const TempFolder data;
    Terminal terminal{test::brough(data.path(), {"watch", "nobody"})};
    CHECK(terminal.finish() == 1);
    CHECK(terminal.mode_is_restored());
    CHECK_THAT(terminal.screen(), has("brough: there is no run \"nobody\""));
}

TEST_CASE("Ctrl-Z, a resize and fg redraws and takes single keys", "[pty]") {
    const TempFolder data;
    Terminal terminal{{"sh", "-i"}, {"PS1=ready>", "ENV="}, {81, 24}};
    terminal.expect("ready>");
    terminal.type(join(test::brough(data.path(), {"--seed", known_seed_text}), " ") + '\n');
    terminal.expect("turn 0 ");
    terminal.type("\x1a");
    terminal.expect("Stopped");
    terminal.resize({50, 18});
    terminal.type("fg\n");
    terminal.expect("next in 15");
    terminal.type("a");
    terminal.expect("turn 1 ");
}

TEST_CASE("Esc closes, and noise, a paste or a late arrow moves nothing", "[pty]") {
    const TempFolder data;
    Terminal terminal{test::brough(data.path(), {"--seed", known_seed_text})};
    terminal.expect("turn 0 ");
    terminal.type("x");
    terminal.expect("looking");
    terminal.type("\x1b");
    terminal.expect("x look");
    terminal.type("[D\x1b[200~aaaq\x1b[201~\x1b[1;3D\x1b[<35;9;9M\x1b[Maaax");
    terminal.expect("looking");
    CHECK(terminal.shows("turn 0 "));
}

TEST_CASE("keys queued behind a wound are dropped, and cannot dismiss a death", "[pty]") {
    const TempFolder data;
    const journal::Run run = golden("dungeon-dead");
    Words command = on_seed_of(data, run);
    command.emplace_back("--no-confirm");
    Terminal terminal{command};
    terminal.expect("turn 0 ");
    dungeon::Game game{run.header().seed};
    for (const std::string& action : run.actions()) {
        game.play(action);
        terminal.press(keys_for(action) + (game.player_was_hurt() ? "wasdwasdnrq" : ""));
        terminal.expect(concat("turn ", game.standing().turns, ' '));
    }
    terminal.expect("You died.");
    CHECK(journal::read_run(read(journals_in(data.path()).at(0))).actions() == run.actions());
}

TEST_CASE("a click moves or describes, unless the mouse is off", "[pty]") {
    const TempFolder data;
    Terminal terminal{test::brough(data.path(), {"--seed", known_seed_text})};
    terminal.expect("save and quit");
    terminal.type(click(terminal.find("(  B  )")));
    terminal.expect("Bird: 3 hp");
    terminal.type(click(terminal.find("<@") - Point{4, 0}));
    terminal.expect("turn 1 ");

    Terminal without{test::brough(data.path(), {"--seed", known_seed_text, "--no-mouse"})};
    without.expect("turn 0 ");
    without.type("q");
    without.finish();
    CHECK_THAT(without.output(), !has("\x1b[?1000h"));
}

TEST_CASE("colour follows NO_COLOR, --color and the theme", "[pty]") {
    const auto [setting, option, coloured] =
        GENERATE(table<std::string, std::string, bool>({{"NO_COLOR=", "--color=auto", true},
                                                        {"NO_COLOR=1", "--color=auto", false},
                                                        {"NO_COLOR=1", "--color=always", true},
                                                        {"NO_COLOR=", "--color=never", false},
                                                        {"NO_COLOR=", "--theme=mono", false}}));
    const TempFolder data;
    Terminal terminal{test::brough(data.path(), {"--seed", "1", option}), {setting}};
    terminal.expect("save and quit");
    CHECK((terminal.output().find("38;5;") != std::string::npos) == coloured);
}

TEST_CASE("a dumb terminal and --plain get lines, and no escape sequence but for marking pastes", "[pty]") {
    const auto [type, option] =
        GENERATE(table<std::string, std::string>({{"TERM=dumb", "--color=auto"}, {"TERM=xterm", "--plain"}}));
    const TempFolder data;
    Terminal terminal{test::brough(data.path(), {"--seed", known_seed_text, option}), {type}};
    terminal.expect("Turn 0,");
    terminal.type("ab");
    terminal.expect("yours, from the west: 3 floor, you, 3 floor.");
    terminal.type("q");
    CHECK(terminal.finish() == 0);
    CHECK(terminal.mode_is_restored());
    CHECK(std::ranges::count(terminal.output(), '\x1b') == (option == "--plain" ? 2 : 0));
}

TEST_CASE("held keys are asked for only in a duel, and turned off on every way out", "[pty]") {
    const TempFolder data;
    Terminal terminal{test::brough(data.path(), {"duel"})};
    terminal.expect("latches");
    CHECK_THAT(terminal.output(), has("\x1b[?u") && !has("\x1b[>15u"));
    terminal.type("\x1b[?0u\x1b[?15u");
    terminal.expect("Hold a key");
    CHECK_THAT(terminal.output(), has("\x1b[?1004h"));
    const std::size_t pushed = terminal.output().rfind("\x1b[>15u");
    REQUIRE(pushed != std::string::npos);
    const std::string way_out = GENERATE("\x1b[113u", "\x1b[109u", "\x1b[122;5u", "\x1b[99;5u",
                                         "\x1b[1089::99;5u", "\x1b[1081::113u", "");
    if (way_out.empty())
        terminal.process().signal(SIGABRT);
    terminal.type(way_out);
    CHECK(eventually(
        [&] { return terminal.pump(5), terminal.output().find("\x1b[<u", pushed) != std::string::npos; }));
    CHECK(terminal.output().find("\x1b[<u", pushed) < terminal.output().find("\x1b[?1049l", pushed));
}

TEST_CASE("a terminal that has the kitty protocol but grants no releases gets taps", "[pty]") {
    const TempFolder data;
    Terminal terminal{test::brough(data.path(), {"duel"})};
    terminal.expect("latches");
    terminal.type("\x1b[?0u\x1b[?1u"); // Zellij 0.43 gives this answer.
    CHECK(
        eventually([&] { return terminal.pump(5), terminal.output().find("\x1b[<u") != std::string::npos; }));
    CHECK_THAT(terminal.output(), !has("Hold a key"));
}

TEST_CASE("a pasted seed is taken as typing", "[pty]") {
    const TempFolder data;
    Terminal terminal{test::brough(data.path(), {})};
    terminal.expect("new run");
    terminal.type("#\x1b[200~ 1100\n\x1b[201~\r");
    terminal.expect("turn 0 ");
    terminal.press("?");
    terminal.expect("seed 1100");
}

TEST_CASE("in plain mode a paste is no keys, and the terminal's mode is put back", "[pty]") {
    const TempFolder data;
    Terminal terminal{test::brough(data.path(), {"--plain"}), {"TERM=xterm"}};
    terminal.expect("Keys: ");
    CHECK_THAT(terminal.output(), has("\x1b[?2004h"));
    terminal.type("\x1b[200~no 2 more? " + std::string(100'000, 'n') + "\x1b[201~#");
    terminal.expect("Type a seed");
    terminal.type("\x03");
    CHECK(terminal.finish() == 0);
    CHECK_THAT(terminal.output(), !has("brough dungeon") && has("\x1b[?2004l"));
}

TEST_CASE("over ssh a frame asks for a receipt, and a lost receipt does not freeze the screen", "[pty]") {
    const TempFolder data;
    Terminal terminal{test::brough(data.path(), {"--no-confirm", "--seed", "1"}), {"SSH_TTY=/dev/tty"}};
    terminal.expect("turn 0 ");
    terminal.type("\x1b[>0;1;0c");
    terminal.type("j");
    terminal.expect("turn 1 ");
    CHECK(eventually([&] { return terminal.pump(5), terminal.output().ends_with("\x1b[>c"); }));
    while (terminal.pump(300))
        continue;
    terminal.type("k");
    terminal.expect("turn 2 ");
    terminal.type("q");
    CHECK(terminal.finish() == 0);
}

TEST_CASE("the gauntlet's command offers its lessons only before a first gauntlet", "[pty]") {
    const TempFolder data;
    const auto expect_first = [&](const Words& words, const std::string& text) {
        Terminal{test::brough(data.path(), words)}.expect(text);
    };
    expect_first({"gauntlet"}, "gives three lessons");
    expect_first({"gauntlet", "--seed", "1"}, "Take a boon");
    CHECK_THAT(run(test::brough(data.path(), {"gauntlet"}), "4gg").out, has("brough gauntlet, tier 1"));
    expect_first({"gauntlet"}, "Take a boon");
}
